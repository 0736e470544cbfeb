#include "Statement.h"

#include "Template.h"

#include <vector>

namespace tenure::slurm {
namespace {

bool isBlank(QChar c)
{
    return c == u' ' || (c >= u'\t' && c <= u'\r');
}

bool isKeyCharacter(QChar c)
{
    return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_' || c == u'.');
}

/// A logical line, with the place in the file of each of its characters.
struct LogicalLine {
    /// Adds one physical line, and says whether the next one continues it.
    bool append(QStringView physical, int start)
    {
        comment = -1;
        for (int i = 0; i < physical.size(); ++i) {
            if (physical[i] == u'\\') {
                ++i;
            } else if (physical[i] == u'#') {
                comment = start + i;
                physical.truncate(i);
            }
        }
        qsizetype end = physical.size();
        while (end > 0 && isBlank(physical[end - 1]))
            --end;
        qsizetype backslashes = 0;
        while (backslashes < end && physical[end - backslashes - 1] == u'\\')
            ++backslashes;
        const bool continues = backslashes % 2 == 1;
        if (continues)
            physical.truncate(end - 1);
        const qsizetype kept = text.size();
        text.resize(kept + physical.size());
        QChar *out = text.data() + kept;
        for (int i = 0; i < physical.size(); ++i) {
            if (physical[i] == u'\\' && i + 1 < physical.size())
                ++i;
            *out++ = physical[i];
            places.push_back(start + i);
        }
        text.resize(qsizetype(places.size()));
        return continues;
    }

    int skipBlanks(int at) const
    {
        while (at < text.size() && isBlank(text[at]))
            ++at;
        return at;
    }

    int endOfValue(int start) const
    {
        int end = start;
        while (end < text.size() && !isBlank(text[end]))
            ++end;
        const int quote = text[start] == u'"' ? int(text.indexOf(u'"', start + 1)) : -1;
        const bool closes = quote > 0 && (quote + 1 == text.size() || isBlank(text[quote + 1]));
        return closes ? quote + 1 : end;
    }

    Span span(int start, int end) const { return {places[start], places[end - 1] + 1 - places[start]}; }

    /// Shares the text of `likely` if it is the same.
    QString part(int start, int end, const QString &likely) const
    {
        const QStringView wanted = QStringView(text).sliced(start, end - start);
        return wanted == likely ? likely : wanted.toString();
    }

    /// Reads the pair at `at` and moves past it. `above` is in its place on the line before, and mostly like it.
    std::optional<Pair> takePair(int &at, const Pair &above) const
    {
        const int nameStart = skipBlanks(at);
        int nameEnd = nameStart;
        while (nameEnd < text.size() && isKeyCharacter(text[nameEnd]))
            ++nameEnd;
        Pair pair;
        int equals = skipBlanks(nameEnd);
        if (equals < text.size() && QStringView(u"+-*/").contains(text[equals]))
            pair.sign = text[equals++];
        if (nameEnd == nameStart || equals == text.size() || text[equals] != u'=')
            return std::nullopt;
        const int valueStart = skipBlanks(equals + 1);
        if (valueStart == text.size())
            return std::nullopt;
        at = endOfValue(valueStart);

        pair.name = part(nameStart, nameEnd, above.name);
        pair.value = part(valueStart, at, above.value);
        if (pair.value.startsWith(u'"') && pair.value.indexOf(u'"', 1) == pair.value.size() - 1)
            pair.value = pair.value.sliced(1).chopped(1);
        pair.nameSpan = span(nameStart, nameEnd);
        pair.valueSpan = span(valueStart, at);
        pair.spaced = valueStart > equals + 1;
        pair.opaque = pair.value.contains(placeholderMask);
        return pair;
    }

    QString text;
    std::vector<int> places;
    int comment = -1;
};

void splitInto(Statement &statement, const LogicalLine &line, const QList<Pair> &above)
{
    int at = 0;
    statement.pairs.reserve(std::min(above.size(), line.text.size()));
    while (auto pair = line.takePair(at, above.value(statement.pairs.size())))
        statement.pairs.append(std::move(*pair));
    at = line.skipBlanks(at);
    int end = int(line.text.size());
    while (end > at && isBlank(line.text[end - 1]))
        --end;
    if (end > at) {
        statement.rest = line.text.sliced(at, end - at);
        statement.restSpan = line.span(at, end);
    }
    statement.comment = line.comment;
    if (statement.rest.contains(placeholderMask)) {
        statement.opaque = true;
        statement.rest.clear();
    }
}

} // namespace

bool Statement::is(QLatin1String name) const
{
    return !pairs.isEmpty() && pairs.first().name.compare(name, Qt::CaseInsensitive) == 0;
}

const Pair *Statement::find(QLatin1String name) const
{
    for (qsizetype i = pairs.size() - 1; i > 0; --i) {
        if (pairs[i].name.compare(name, Qt::CaseInsensitive) == 0)
            return &pairs[i];
    }
    return nullptr;
}

QList<Statement> parseStatements(const QString &file, const QString &text, Dialect dialect)
{
    const QString source = dialect == Dialect::Template ? withMaskedPlaceholders(text) : text;
    QList<Statement> statements;
    LogicalLine line;
    int number = 0;
    for (int at = 0; at < source.size();) {
        Statement statement{.file = file, .line = number + 1, .span = {at, 0}};
        line.text.resize(0);
        line.places.clear();
        for (bool continues = true; continues && at < source.size(); ++number) {
            const int lineBreak = int(source.indexOf(u'\n', at));
            const int end = lineBreak < 0 ? int(source.size()) : lineBreak + 1;
            continues = line.append(QStringView(source).sliced(at, end - at), at);
            at = end;
        }
        statement.span.length = at - statement.span.start;
        splitInto(statement, line, statements.isEmpty() ? QList<Pair>() : statements.constLast().pairs);
        if (!statement.pairs.isEmpty() || !statement.rest.isEmpty() || statement.opaque)
            statements.append(std::move(statement));
    }
    return statements;
}

} // namespace tenure::slurm
