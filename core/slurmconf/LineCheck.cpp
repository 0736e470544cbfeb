#include "LineCheck.h"

#include "ValueCheck.h"
#include "Values.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

/// The first character that passes for a blank or for nothing, as "U+00A0"; empty if there is none.
QString invisibleIn(const QString &text)
{
    const auto found = std::ranges::find_if(
        text, [](QChar c) { return c.unicode() > 127 && (c.isSpace() || c.category() == QChar::Other_Format); });
    return found == text.end() ? QString() : QString::asprintf("U+%04X", found->unicode());
}

} // namespace

void LineCheck::check(Statement &statement)
{
    const bool opens = !statement.pairs.isEmpty() && resolve(statement, statement.pairs.first(), {});
    const Key *first = opens ? statement.pairs.first().key : nullptr;
    const bool isRecord = first && first->type == Key::Type::Record;
    if (statement.pairs.isEmpty() || first) {
        if (!statement.rest.isEmpty())
            reportRest(statement);
        m_previousKind = isRecord ? first->name : QString();
    }
    if (!first)
        return;

    if (!isRecord) {
        checkRepetition(statement, statement.pairs.first(), m_globals);
        if (statement.pairs.size() > 1) {
            const Pair &second = statement.pairs[1];
            const int gap = statement.pairs.first().valueSpan.end();
            const Replacement split{Tr::tr("Move to a Line of Its Own"), {gap, second.nameSpan.start - gap}, "\n"};
            const Replacement join{Tr::tr("Remove the Blank"), split.span, {}};
            const bool inList = statement.pairs.first().value.endsWith(u',');
            m_report.add(
                m_worst, "syntax",
                inList ? Tr::tr("A blank ends the list of %1. Remove it.").arg(first->name)
                       : Tr::tr("%1 must have a line to itself, but %2 follows it.").arg(first->name, second.name),
                statement, second.span(), inList ? join : split);
        }
        return;
    }
    Seen seen;
    for (qsizetype i = 1; i < statement.pairs.size(); ++i) {
        if (resolve(statement, statement.pairs[i], first->name))
            checkRepetition(statement, statement.pairs[i], seen);
    }
}

bool LineCheck::resolve(const Statement &statement, Pair &pair, const QString &kind)
{
    const Release release = m_report.release();
    const Key *key = KeyTable::instance().find(m_grammar, kind, pair.name);
    if (!key) {
        reportUnknown(statement, pair, kind);
        return false;
    }
    const auto removal = [&] {
        return Replacement{Tr::tr("Remove %1").arg(key->name), kind.isEmpty() ? statement.span : pair.span(), {}};
    };
    if (release.isBefore(key->lifetime.first)) {
        m_report.add(m_worst, "unknown-key",
                     Tr::tr("%1 came with Slurm %2, so %3 does not know it.")
                         .arg(key->name, key->lifetime.first.text(), release.text()),
                     statement, pair.nameSpan, removal());
        return false;
    }
    const Release oldest = Release::described().first();
    const Release assumed = release.isKnown() && !release.isBefore(oldest) ? release : oldest;
    if (assumed.isAtLeast(key->lifetime.removed)) {
        m_report.add(m_worst, "removed-key", Tr::tr("Slurm %1 no longer has %2.").arg(assumed.text(), key->name),
                     statement, pair.nameSpan, removal());
        return false;
    }
    if (assumed.isAtLeast(key->deprecated)) {
        const bool fatal = key->name == "FastSchedule" && parseNumber(pair.value, key->type) != 1;
        m_report.add(fatal ? m_worst : Effect::Logs, "obsolete-key",
                     Tr::tr("%1 is obsolete in Slurm %2. Remove it.").arg(key->name, assumed.text()), statement,
                     pair.nameSpan, removal());
    }
    pair.key = key;
    warnOfSurprises(statement, pair);
    const bool isText = key->type == Key::Type::Text;
    if (isText && kind.isEmpty())
        m_texts.insert(key->name, statement);
    else if (!isText || statement.find(QLatin1String(key->name.toLatin1())) == &pair)
        checkValue(m_report, statement, pair, m_worst);
    return true;
}

void LineCheck::finish()
{
    for (const Statement &statement : std::as_const(m_texts))
        checkValue(m_report, statement, statement.pairs.first(), m_worst);
}

void LineCheck::reportUnknown(const Statement &statement, const Pair &pair, const QString &kind)
{
    const Release release = m_report.release();
    const Effect effect = release.isNewerThanTable() ? Effect::Silent : m_worst;
    if (m_report.isFull(effect))
        return;
    const KeyTable &table = KeyTable::instance();
    QStringList names;
    for (const Key *key : table.keys(m_grammar, kind, release))
        names.append(key->name);
    QString meant = likeliest(pair.name, names);
    if (const QStringList longer = names.filter(pair.name, Qt::CaseInsensitive); meant.isEmpty() && longer.size() == 1)
        meant = longer.first();

    QString message;
    if (kind.isEmpty() && !m_previousKind.isEmpty() && table.find(m_grammar, m_previousKind, pair.name)) {
        meant.clear();
        message = Tr::tr("%1 belongs on a %2 line. To continue the line above, end it with a backslash.")
                      .arg(pair.name, m_previousKind);
    } else if (!meant.isEmpty()) {
        message = Tr::tr("%1: did you mean %2?").arg(pair.name, meant);
    } else if (release.isNewerThanTable()) {
        message = Tr::tr("%1 is not a key that Tenure knows, but Slurm %2 is newer than its table.")
                      .arg(pair.name, release.text());
    } else if (kind.isEmpty()) {
        message = Tr::tr("%1 is not a key of %2.").arg(pair.name, m_grammar);
    } else {
        message = Tr::tr("%1 is not a key of a %2 line.").arg(pair.name, kind);
    }
    m_report.add(effect, "unknown-key", message, statement, pair.nameSpan, changeTo(meant, pair.nameSpan));
}

void LineCheck::reportRest(const Statement &statement)
{
    static const QRegularExpression bareKey(R"(^([\w.]+)\s*[-+*/]?=$)");
    const QString &rest = statement.rest;
    const Pair *last = statement.pairs.isEmpty() ? nullptr : &statement.pairs.last();
    const auto opensQuote = [](const Pair &pair) { return pair.value.count(u'"') == 1; };

    QString message;
    Replacement fix;
    if (rest.startsWith(QChar::ByteOrderMark)) {
        message = Tr::tr("The file begins with a byte order mark, which Slurm reads as part of the first line. Save "
                         "it as UTF-8 without one.");
        fix = {Tr::tr("Remove the Byte Order Mark"), {statement.restSpan.start, 1}, {}};
    } else if (const QString code = invisibleIn(rest); !code.isEmpty()) {
        message = Tr::tr("The line holds the invisible character %1, which is no blank to Slurm.").arg(code);
    } else if (statement.comment >= 0 && std::ranges::any_of(statement.pairs, opensQuote)) {
        message = Tr::tr("A # begins a comment even inside quotes. Write \\# instead.");
        fix = {Tr::tr("Escape the #"), {statement.comment, 0}, "\\"};
    } else if (const auto bare = bareKey.match(rest); bare.hasMatch()) {
        message = Tr::tr("%1 has no value. Give it one, or remove it.").arg(bare.captured(1));
        fix = {Tr::tr("Remove %1").arg(bare.captured(1)), last ? statement.restSpan : statement.span, {}};
    } else if (rest.contains("{{") || rest.contains("{%") || (last && last->value.startsWith("{{"))) {
        message = Tr::tr("A template's placeholder has not been filled in, and Slurm cannot read it.");
    } else if (!last && rest.startsWith("include", Qt::CaseInsensitive)) {
        message = Tr::tr("Include must begin its line and be followed by one file name, without quotes.");
    } else if (last && last->value.endsWith(u',')) {
        message = Tr::tr("A blank ends the list of %1. Remove it.").arg(last->name);
        const int gap = last->valueSpan.end();
        fix = {Tr::tr("Remove the Blank"), {gap, statement.restSpan.start - gap}, {}};
    } else if (last) {
        message = Tr::tr("Text without a key follows %1. Put a value with blanks in quotes.").arg(last->name);
    } else {
        message = Tr::tr("The line is not of the form Key=value. A comment begins with #.");
    }
    m_report.add(m_worst, "syntax", message, statement, statement.restSpan, fix);
}

void LineCheck::warnOfSurprises(const Statement &statement, const Pair &pair)
{
    static const QRegularExpression nextPair(R"(^(\w+)=)");
    if (!pair.sign.isNull()) {
        m_report.add(Effect::Silent, "operator",
                     Tr::tr("Slurm reads %1= as a plain =, so this replaces %2.").arg(pair.sign, pair.key->name),
                     statement, pair.span());
    }
    if (const QString code = invisibleIn(pair.value); !code.isEmpty()) {
        m_report.add(Effect::Silent, "invisible",
                     Tr::tr("The value of %1 holds the invisible character %2, which is no blank to Slurm.")
                         .arg(pair.key->name, code),
                     statement, pair.valueSpan);
    }
    if (!pair.spaced)
        return;
    const QString kind = &pair == &statement.pairs.first() ? QString() : statement.pairs.first().key->name;
    if (const auto next = nextPair.match(pair.value); KeyTable::instance().find(m_grammar, kind, next.captured(1))) {
        m_report.add(Effect::Silent, "swallowed-key",
                     Tr::tr("%1 has no value, so Slurm takes the %2 after it as one and does not set %2.")
                         .arg(pair.key->name, next.captured(1)),
                     statement, pair.span(),
                     {Tr::tr("Remove %1").arg(pair.key->name),
                      {pair.nameSpan.start, pair.valueSpan.start - pair.nameSpan.start},
                      {}});
    }
}

void LineCheck::checkRepetition(const Statement &statement, const Pair &pair, Seen &seen)
{
    const Release from = pair.key->repeatableFrom;
    if (from.isKnown() && !m_report.release().isBefore(from))
        return;
    const auto [file, line] = std::exchange(seen[pair.key], {statement.file, statement.line});
    if (!file.isEmpty()) {
        const QString earlier = file + u':' + QString::number(line);
        m_report.add(std::max(Effect::Logs, m_worst), "duplicate-key",
                     Tr::tr("%1 is also set at %2. Slurm uses this later value.").arg(pair.key->name, earlier),
                     statement, pair.nameSpan);
    }
}

} // namespace tenure::slurm
