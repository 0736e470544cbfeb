#include "Wordings.h"

#include "base/Language.h"
#include "base/Phrasebook.h"

#include <QSqlDatabase>

namespace tenure::journal {
namespace {

change::Step reworded(change::Step step, const std::function<QString(const QString &)> &reword)
{
    step.sentence = reword(step.sentence);
    step.reason = reword(step.reason);
    for (QString &loss : step.losses)
        loss = reword(loss);
    for (change::Diff &diff : step.diffs)
        diff.title = reword(diff.title);
    return step;
}

} // namespace

Wordings::Wordings(const QString &connection)
    : m_query(QSqlDatabase::database(connection, false)), m_language(installedLanguage())
{
}

QString Wordings::stored(const QString &text)
{
    const QString english = inEnglish(text);
    if (english == text)
        return text;
    m_query.exec("CREATE TABLE IF NOT EXISTS wordings (language, english, shown, PRIMARY KEY (language, english))");
    m_query.prepare("REPLACE INTO wordings VALUES (?, ?, ?)");
    for (const QString &value : {m_language, english, text})
        m_query.addBindValue(value);
    m_query.exec();
    return english;
}

change::Step Wordings::stored(const change::Step &step)
{
    return reworded(step, [this](const QString &text) { return stored(text); });
}

QString Wordings::shown(const QString &english)
{
    if (m_language == sourceLanguage || english.isEmpty() ||
        !m_query.prepare("SELECT shown FROM wordings WHERE language = ? AND english = ?"))
        return english;
    m_query.addBindValue(m_language);
    m_query.addBindValue(english);
    return m_query.exec() && m_query.next() ? m_query.value(0).toString() : english;
}

change::Step Wordings::shown(const change::Step &step)
{
    return reworded(step, [this](const QString &english) {
        const QString text = shown(english);
        // The plan that undoes the step quotes its losses, and is stored in turn.
        if (text != english)
            notePhrase(text, qUtf8Printable(english));
        return text;
    });
}

} // namespace tenure::journal
