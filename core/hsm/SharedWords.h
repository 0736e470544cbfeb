#pragma once

#include "base/Json.h"

#include <unordered_map>

namespace tenure::hsm {

/// Gives equal strings of one document the same QString, so that thousands of nodes share a few.
class SharedWords
{
public:
    QString operator()(JsonView value)
    {
        const auto [word, isNew] = m_words.try_emplace(value.bytes());
        if (isNew)
            word->second = value.text().trimmed();
        return word->second;
    }

private:
    std::unordered_map<std::string_view, QString> m_words;
};

} // namespace tenure::hsm
