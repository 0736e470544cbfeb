#pragma once

#include <QStringList>

namespace tenure::slurm {

/// A major release of Slurm, such as 23.11, or an unknown one.
class Release
{
public:
    constexpr Release() = default;
    constexpr Release(int year, int month) : m_number(year * 100 + month) {}

    /// Reads "23.11" or "23.11.4"; anything else is unknown.
    static Release parse(QStringView text);
    /// Those that the key table describes, oldest first.
    static QList<Release> described();

    bool isKnown() const { return m_number > 0; }
    bool isNewerThanTable() const { return m_number > described().last().m_number; }
    /// Both are false if either release is unknown.
    bool isAtLeast(Release other) const { return other.isKnown() && m_number >= other.m_number; }
    bool isBefore(Release other) const { return isKnown() && m_number < other.m_number; }

    QString text() const;
    bool operator==(const Release &) const = default;

private:
    int m_number = 0;
};

} // namespace tenure::slurm
