#pragma once

#include <QList>
#include <QString>

namespace tenure {

struct DiffLine {
    enum class Kind { Same, Removed, Added, Gap };

    Kind kind = Kind::Same;
    QString text;
    int oldLine = 0; ///< From 1; 0 for an added line or a gap.
    int newLine = 0; ///< From 1; 0 for a removed line or a gap.
};

/// The lines that differ, with `context` lines around them and a Gap where others are left out.
QList<DiffLine> diffLines(const QString &before, const QString &after, int context = 3);

/// A line as `diff -u` prints it.
QString unifiedLine(const DiffLine &line);

} // namespace tenure
