#include "Phrasebook.h"

#include <QHash>
#include <QMutex>
#include <QRegularExpression>

#include <optional>

namespace tenure {
namespace {

/// Bounds the work on a long text, whose further joints are passed over.
constexpr int maxJoints = 40;

struct Phrase {
    QByteArray source;
    int n = -1;
    QStringList literals;     ///< The translation's text around its placeholders.
    QStringList placeholders; ///< "1" for %1, "n" for %n.
};

struct Phrasebook {
    QMutex mutex;
    QHash<QString, Phrase> phrases;        ///< By translation.
    QHash<QString, QStringList> byKeyword; ///< Translations by their longest word.
};

Phrasebook &phrasebook()
{
    static Phrasebook book;
    return book;
}

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(%L?(\d+|n))");
    return pattern;
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression gap(R"(\P{L}+)");
    return text.split(gap);
}

/// One way of reading a stretch of text. The best explains the most characters.
struct PhraseReading {
    QString english;
    qsizetype score = 0;
    bool beginsWithPhrase = false;
};

class PhraseReader
{
public:
    PhraseReader(QString text, QList<Phrase> phrases) : m_text(std::move(text)), m_phrases(std::move(phrases))
    {
        static const QRegularExpression joint(R"([.,;] |\n)");
        for (auto found = joint.globalMatch(m_text); found.hasNext() && m_joints.size() < maxJoints;) {
            const auto match = found.next();
            m_joints.append({match.capturedStart() + (match.captured() == u". " ? 1 : 0), match.capturedEnd()});
        }
    }

    /// As one phrase, or as several pieces that were joined.
    PhraseReading read(qsizetype begin, qsizetype end)
    {
        if (const auto known = m_readings.constFind({begin, end}); known != m_readings.cend())
            return *known;
        PhraseReading best = readWhole(begin, end);
        for (const auto &[before, after] : std::as_const(m_joints)) {
            if (before <= begin || after >= end)
                continue;
            const PhraseReading left = readWhole(begin, before);
            const PhraseReading right = read(after, end);
            // Otherwise the comma is more likely to be inside an argument, in a list of names.
            const bool isLikely = m_text.at(before - 1) == u'.' || (left.beginsWithPhrase && right.beginsWithPhrase);
            if (const qsizetype score = left.score + right.score + (isLikely ? 1 : -1); score > best.score) {
                best = {left.english + m_text.sliced(before, after - before) + right.english, score,
                        left.beginsWithPhrase};
            }
        }
        return m_readings[{begin, end}] = best;
    }

private:
    using Stretch = std::pair<qsizetype, qsizetype>;

    /// A phrase's arguments by placeholder.
    struct Filling {
        QHash<QString, QString> arguments;
        qsizetype score = 0;
    };

    PhraseReading readWhole(qsizetype begin, qsizetype end)
    {
        const QStringView text = QStringView(m_text).sliced(begin, end - begin);
        PhraseReading best{text.toString()};
        for (const Phrase &phrase : std::as_const(m_phrases)) {
            if (!text.startsWith(phrase.literals.first()) || !text.endsWith(phrase.literals.last()))
                continue;
            const auto filling = fill(phrase, 0, begin + phrase.literals.first().size(), end);
            const qsizetype score = filling ? filling->score + 2 * phrase.literals.join(QString()).size() : 0;
            if (score > best.score)
                best = {worded(phrase, *filling, begin == 0 && text.front().isUpper()), score, true};
        }
        return best;
    }

    /// Matches the phrase from placeholder number `index` on. One that is `seen` again stands for the same text.
    std::optional<Filling> fill(const Phrase &phrase, qsizetype index, qsizetype begin, qsizetype end,
                                QHash<QString, QString> seen = {})
    {
        if (index == phrase.placeholders.size())
            return begin == end ? std::optional(Filling()) : std::nullopt;
        const QString &placeholder = phrase.placeholders[index];
        const QString &literal = phrase.literals[index + 1];
        const QStringView text = QStringView(m_text).first(end);
        const bool isLast = index + 1 == phrase.placeholders.size();
        const bool isRepeat = seen.contains(placeholder);
        std::optional<Filling> best;
        qsizetype at = isLast ? std::max(begin, end - literal.size()) : begin;
        for (int tried = 0; tried < maxJoints && (at = text.indexOf(literal, at)) >= 0; ++tried, ++at) {
            static const QRegularExpression count(R"(^\d[\d.,]*$)");
            const QString written = m_text.sliced(begin, at - begin);
            if (isRepeat ? seen[placeholder] != written : placeholder == u"n" && !written.contains(count))
                continue;
            seen[placeholder] = written;
            if (auto rest = fill(phrase, index + 1, at + literal.size(), end, seen)) {
                const PhraseReading argument = read(begin, at);
                rest->arguments[placeholder] = argument.english;
                rest->score += argument.score;
                if (!best || rest->score > best->score)
                    best = rest;
            }
        }
        return best;
    }

    static QString worded(const Phrase &phrase, const Filling &filling, bool isCapitalised)
    {
        const QString count = filling.arguments.value("n");
        QString source = englishForm(phrase.source.constData(), count.isEmpty() ? phrase.n : (count == u"1" ? 1 : 2));
        // A fragment gets its capital by coming first. A sentence may begin with a name such as slurmctld.
        if (isCapitalised && !source.endsWith(u'.'))
            source[0] = source.at(0).toUpper();
        QString english;
        qsizetype copied = 0;
        for (auto found = placeholderPattern().globalMatch(source); found.hasNext();) {
            const auto match = found.next();
            english += source.sliced(copied, match.capturedStart() - copied) + filling.arguments[match.captured(1)];
            copied = match.capturedEnd();
        }
        return english + source.sliced(copied);
    }

    QString m_text;
    QList<Phrase> m_phrases;
    QList<Stretch> m_joints;
    QHash<Stretch, PhraseReading> m_readings;
};

/// Those whose literal text is all there.
QList<Phrase> phrasesIn(const QString &text)
{
    Phrasebook &book = phrasebook();
    const QMutexLocker locker(&book.mutex);
    QStringList words = book.phrases.isEmpty() ? QStringList() : wordsOf(text);
    words.removeDuplicates();
    QList<Phrase> found;
    for (const QString &word : std::as_const(words)) {
        for (const QString &translation : book.byKeyword.value(word)) {
            const Phrase &phrase = book.phrases[translation];
            if (std::ranges::all_of(phrase.literals, [&text](const QString &each) { return text.contains(each); }))
                found.append(phrase);
        }
    }
    return found;
}

} // namespace

void notePhrase(const QString &translation, const char *source, int n)
{
    // A single word could as well be somebody's name for a tenant.
    if (!translation.contains(u' '))
        return;
    Phrasebook &book = phrasebook();
    const QMutexLocker locker(&book.mutex);
    Phrase &phrase = book.phrases[translation];
    phrase.n = n;
    if (phrase.source != source)
        phrase.source = source;
    if (!phrase.literals.isEmpty())
        return;
    phrase.literals = translation.split(placeholderPattern());
    for (auto found = placeholderPattern().globalMatch(translation); found.hasNext();)
        phrase.placeholders.append(found.next().captured(1));
    const QString keyword = std::ranges::max(wordsOf(phrase.literals.join(u' ')), {}, &QString::size);
    if (!keyword.isEmpty())
        book.byKeyword[keyword].append(translation);
}

QString inEnglish(const QString &text)
{
    const QList<Phrase> phrases = phrasesIn(text);
    return phrases.isEmpty() ? text : PhraseReader(text, phrases).read(0, text.size()).english;
}

QString englishForm(const char *source, int n)
{
    QString form = QString::fromUtf8(source);
    return n < 0 ? form : form.replace("(s)", n == 1 ? "" : "s");
}

} // namespace tenure
