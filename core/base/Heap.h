#pragma once

namespace tenure {

/// Trades a little speed for memory, in a program that runs for long. Call it before any thread starts.
void keepHeapSmall();

} // namespace tenure
