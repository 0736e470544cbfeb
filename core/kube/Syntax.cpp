#include "Syntax.h"

#include <QRegularExpression>

namespace tenure::kube {

bool isDnsLabel(const QString &name)
{
    static const QRegularExpression label(QRegularExpression::anchoredPattern("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"));
    return label.match(name).hasMatch();
}

bool isLabelValue(const QString &text)
{
    static const QRegularExpression value(
        QRegularExpression::anchoredPattern("([A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?)?"));
    return value.match(text).hasMatch();
}

bool isLabelKey(const QString &text)
{
    static const QRegularExpression subdomain(
        QRegularExpression::anchoredPattern(R"([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)"));
    const qsizetype slash = text.indexOf(u'/');
    const QString name = text.sliced(slash + 1);
    return !name.isEmpty() && isLabelValue(name) &&
           (slash < 0 || (slash <= 253 && subdomain.match(text.first(slash)).hasMatch()));
}

std::optional<bool> parseTruth(const QString &text)
{
    static const QStringList words{"0", "f", "F", "false", "False", "FALSE", "1", "t", "T", "true", "True", "TRUE"};
    const qsizetype at = words.indexOf(text);
    return at < 0 ? std::nullopt : std::optional(at >= words.size() / 2);
}

} // namespace tenure::kube
