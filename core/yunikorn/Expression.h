#pragma once

#include "base/Result.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace tenure::yunikorn {

/// A regular expression in Go's dialect. It matches anywhere in a text.
class Expression
{
public:
    static Result<Expression> compile(const QString &pattern);
    /// Whether a filter's only entry is read as an expression, and not as a name.
    static bool isMeant(const QString &entry);

    bool matches(const QString &text) const;

private:
    std::shared_ptr<const re2::RE2> m_compiled;
};

} // namespace tenure::yunikorn
