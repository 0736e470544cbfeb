#include "Release.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::yunikorn {

Result<Release> Release::parse(const QString &text)
{
    static const QRegularExpression form(R"(^[vV]?([1-9]\d?)\.(\d{1,3})(?:\.(\d{1,3}))?(?:[-+].*)?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch()) {
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is not a release of YuniKorn.").arg(text),
                     Tr::tr("Give one such as %1.").arg(Release().text()));
    }
    Release release;
    release.m_number = {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    return release;
}

std::optional<Release> Release::ofImage(const QString &image)
{
    static const QRegularExpression tag(R"(:(?:[a-z0-9]+-)*v?(\d+\.\d+\.\d+)[^:/]*$)");
    const auto release = parse(tag.match(image.section(u'@', 0, 0)).captured(1));
    return release ? std::optional(*release) : std::nullopt;
}

QStringList Release::known()
{
    return {"1.9.0", "1.8.0", "1.7.0", "1.6.3", "1.5.2", "1.5.1", "1.5.0", "1.4.0", "1.3.0"};
}

QString Release::text() const
{
    return QString("%1.%2.%3").arg(m_number[0]).arg(m_number[1]).arg(m_number[2]);
}

QString Release::impliedQueue() const
{
    if (since(1, 5, 2))
        return {};
    return since(1, 5) ? QStringLiteral("root.default") : QStringLiteral("root.sandbox");
}

} // namespace tenure::yunikorn
