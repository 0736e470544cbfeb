#pragma once

#include "change/Plan.h"

#include <QSqlQuery>

namespace tenure::journal {

/// The journal's sentences are English, whatever the user's language. This keeps beside them how they were shown,
/// in a table that is no part of the format: where it is missing or fails, the English is shown.
class Wordings
{
public:
    explicit Wordings(const QString &connection);

    /// Gives the English to store.
    QString stored(const QString &text);
    change::Step stored(const change::Step &step);
    /// What that English stood for in the installed language.
    QString shown(const QString &english);
    change::Step shown(const change::Step &step);

private:
    QSqlQuery m_query;
    QString m_language;
};

} // namespace tenure::journal
