#include "Heap.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace tenure {

// Values are made on pool threads and freed on others. Left to itself, glibc keeps a heap for each thread,
// and stops giving large blocks back once it has freed one.
void keepHeapSmall()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

} // namespace tenure
