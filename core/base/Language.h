#pragma once

#include <QList>
#include <QString>

namespace tenure {

/// A language that Tenure speaks.
struct Language {
    QString code; ///< "de"
    QString name; ///< In that language: "Deutsch".
};

/// The language of the sources, of JSON, and of all that is stored or written to a cluster.
constexpr QLatin1String sourceLanguage("en");

/// English, and then one for each catalogue.
QList<Language> languages();

/// The code that the user has chosen; empty for following the system.
QString savedLanguage();
/// Holds from the next start of the window or of tenurectl.
void saveLanguage(const QString &code);

/// Makes Tenure's sentences and Qt's own speak this language from now on. Without a known code, that is the
/// first of the system's that Tenure speaks, or else English. Call it after installEnglishPlurals(), and before
/// any widget or thread is made.
void installLanguage(const QString &code = savedLanguage());
QString installedLanguage();

} // namespace tenure
