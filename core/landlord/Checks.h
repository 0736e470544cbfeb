#pragma once

#include "Values.h"
#include "base/Problem.h"

namespace tenure::landlord {

/// A problem in a values file, with its fix still to be worked out, since each takes a parse of the file.
struct Finding {
    Problem problem; ///< Its fix has a label and no edits.
    QString tenant;  ///< Empty if it is about the whole file.
    std::function<Status(yamledit::Document &)> repair;
};

using Findings = QList<Finding>;

/// In the order of the file. A fault in a shared value is found for each tenant that has it.
Findings inspect(const Values &values, const Target &file);
/// The fix of one of those findings.
Result<Fix> fixOf(const Finding &finding, const Values &values);
/// Each problem once, and the first few with their fixes.
Problems problemsOf(const Findings &findings, const Values &values);
Problems problemsWithoutFixes(const Findings &findings);

/// For a text that cannot be read or parsed.
Problem unreadable(const Error &error, const Target &file);
/// All that is wrong with a file's text.
Problems check(const QString &text, const Target &file);

} // namespace tenure::landlord
