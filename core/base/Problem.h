#pragma once

#include "Edit.h"

#include <QJsonObject>
#include <QStringList>

namespace tenure {

/// Where a problem is, as exactly as is known.
struct Place {
    Target target;
    QString file;
    QString field;  ///< A path such as "childnamespaces" or "tenantresources[0].xnames".
    int line = 0;   ///< From 1; 0 if unknown.
    int column = 0; ///< From 1; 0 for the whole line.
    int length = 0;

    bool operator==(const Place &) const = default;
};

/// Edits that remove a problem, under a label fit for a button.
struct Fix {
    QString label;
    QList<Edit> edits;

    bool operator==(const Fix &) const = default;
};

/// Anything that is wrong, from a typo to drift between systems.
struct Problem {
    enum class Severity { Error, Warning };

    Severity severity = Severity::Error;
    QString code; ///< Stable, such as "slurm.unknown-key".
    QString message;
    Place place;
    QStringList xnames;
    Fix fix; ///< Without edits if there is none.

    bool isError() const { return severity == Severity::Error; }
    /// "slurm.conf:5", "vcluster-blue" or nothing.
    QString location() const;
    QJsonObject toJson() const;
    bool operator==(const Problem &) const = default;
};

using Problems = QList<Problem>;

bool hasErrors(const Problems &problems);

} // namespace tenure
