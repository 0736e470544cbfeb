#pragma once

#include <QStringList>

namespace tenure {

/// The candidate of which `word` is most likely a misspelling; empty if none is close.
QString likeliest(const QString &word, const QStringList &candidates);

} // namespace tenure
