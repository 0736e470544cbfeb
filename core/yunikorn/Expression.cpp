#include "Expression.h"

#include "base/Tr.h"

#include <re2/re2.h>

namespace tenure::yunikorn {

Result<Expression> Expression::compile(const QString &pattern)
{
    Expression expression;
    expression.m_compiled = std::make_shared<const RE2>(pattern.toStdString(), RE2::Quiet);
    if (expression.m_compiled->ok())
        return expression;
    return Error(Error::Kind::Invalid, Tr::tr("“%1” is not a regular expression that YuniKorn reads (%2).")
                                           .arg(pattern, QString::fromStdString(expression.m_compiled->error())));
}

bool Expression::isMeant(const QString &entry)
{
    return std::ranges::any_of(entry, [](QChar c) { return QStringView(u"^$*+?()[{}|").contains(c); });
}

bool Expression::matches(const QString &text) const
{
    return RE2::PartialMatch(text.toStdString(), *m_compiled);
}

} // namespace tenure::yunikorn
