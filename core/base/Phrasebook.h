#pragma once

#include <QString>

/// Takes sentences back to English, for what is stored or written to a cluster.
///
/// Sentences are plain strings by the time they are stored, with their arguments filled in, nested and joined.
/// So the phrasebook notes each translation that is handed out, and later finds those in the text. All of this
/// is safe on any thread.
namespace tenure {

/// Notes that `source` was translated so. `n` is the count of a plural, or -1.
void notePhrase(const QString &translation, const char *source, int n = -1);

/// What `text` would be if this process spoke English. Names, and what other systems said, stay as they are.
QString inEnglish(const QString &text);

/// A source with "(s)" read for that count, which is -1 if there is none.
QString englishForm(const char *source, int n);

} // namespace tenure
