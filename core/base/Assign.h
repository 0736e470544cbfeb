#pragma once

namespace tenure {

/// Gives `member` the value, and tells whether that changed it. The value may be the member itself.
template <typename T, typename Value>
bool assignIfDifferent(T &member, const Value &value)
{
    if (member == value)
        return false;
    member = value;
    return true;
}

} // namespace tenure
