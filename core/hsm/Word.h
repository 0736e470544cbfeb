#pragma once

#include "base/Json.h"

namespace tenure::hsm {

/// A text of which there are few, such as a role or a model. Thousands of nodes point to one copy, which is kept
/// until the program ends.
class Word
{
public:
    Word();
    explicit Word(JsonView value);

    const QString &text() const { return *m_text; }
    operator const QString &() const { return *m_text; }

    bool operator==(const Word &) const = default;
    bool operator==(const QString &other) const { return *m_text == other; }
    bool operator==(const char16_t *other) const { return *m_text == QStringView(other); }
    std::strong_ordering operator<=>(const Word &other) const
    {
        return (m_text == other.m_text ? 0 : m_text->compare(*other.m_text)) <=> 0;
    }

private:
    const QString *m_text;
};

} // namespace tenure::hsm
