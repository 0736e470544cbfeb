#pragma once

#include "landlord/Checks.h"
#include "landlord/Comparison.h"
#include "landlord/Hosts.h"
#include "ui/widgets/Theme.h"

namespace tenure::ui {

/// A status in a word.
struct ValuesStatus {
    bool operator==(const ValuesStatus &) const = default;

    Tone tone = Tone::Neutral;
    QString word;
    QString explanation;
};

/// One tenant in the list.
struct ValuesRow {
    bool operator==(const ValuesRow &) const = default;

    QString key;
    QString searchText; ///< Its name, hosts and groups.
    ValuesStatus inFile;
    ValuesStatus onCluster; ///< Without a word while there is no cluster to ask.
};

/// All that is worked out about a values file in the background.
struct ValuesAnalysis {
    static ValuesAnalysis of(const Target &file, const landlord::Values &values, const Result<landlord::Values> &saved,
                             const landlord::Cluster &cluster);

    Problems problemsOf(const QString &tenant) const;

    std::optional<landlord::Values> values; ///< What it is of.
    landlord::Findings findings;
    Problems problems; ///< Each once.
    landlord::HostIndex hosts;
    QList<ValuesRow> rows;
};

} // namespace tenure::ui
