#include "Release.h"

#include <QRegularExpression>

namespace tenure::slurm {

Release Release::parse(QStringView text)
{
    static const QRegularExpression pattern(R"(^v?(\d\d)\.(\d\d?)($|[.-]))");
    const auto match = pattern.match(text.trimmed().toString());
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

QList<Release> Release::described()
{
    return {{22, 5}, {23, 2}, {23, 11}, {24, 5}, {24, 11}, {25, 5}, {25, 11}, {26, 5}};
}

QString Release::text() const
{
    return isKnown() ? QString::asprintf("%02d.%02d", m_number / 100, m_number % 100) : QString();
}

} // namespace tenure::slurm
