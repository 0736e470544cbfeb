#pragma once

#include "base/Json.h"

#include <map>

namespace tenure::hsm {

/// A text of which there are few, such as a role or a model. Thousands of nodes share one copy.
inline QString sharedWord(JsonView value)
{
    thread_local std::map<std::string, QString, std::less<>> words;
    const auto known = words.find(value.bytes());
    return known != words.end() ? known->second : words.emplace(value.bytes(), value.text().trimmed()).first->second;
}

} // namespace tenure::hsm
