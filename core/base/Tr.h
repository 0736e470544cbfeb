#pragma once

#include <QCoreApplication>

namespace tenure {

/// The one translation context. Write plurals as `Tr::tr("%n node(s)", nullptr, count)`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tenure)
};

/// Makes "node(s)" read "node" or "nodes" wherever no catalogue translates the sentence.
void installEnglishPlurals();

/// "a, b, c", or "a, b, c and 9 more" for more than `most` names.
QString listed(const QStringList &names, int most = 6);

} // namespace tenure
