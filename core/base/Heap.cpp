#include "Heap.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace tenure {

// Values are made on pool threads and freed on others. Left to itself, glibc keeps a heap for each thread,
// and stops giving large blocks back once it has freed one. With a single heap, two checks at once take
// three times as long.
void keepHeapSmall()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

} // namespace tenure
