#include "Template.h"

#include "base/TextDiff.h"

#include <QRegularExpression>

#include <functional>

namespace tenure::slurm {
namespace {

const QString blockToken = QString(placeholderMask) + u'\n';

void overwrite(QString &text, qsizetype start, qsizetype end, QChar with)
{
    for (qsizetype i = start; i < end; ++i) {
        if (text[i] != u'\n')
            text[i] = with;
    }
}

/// The text with its compute-node block reduced to one line that equals any other block's.
QString withBlockFolded(QString text)
{
    const auto block = computeBlock(text);
    return block ? text.replace(block->start, block->length, blockToken) : text;
}

/// Whether a masked line of a template can have produced `line`.
bool canProduce(const QString &masked, const QString &line)
{
    const QString trimmed = masked.trimmed();
    const QStringList pieces = trimmed.split(placeholderMask, Qt::SkipEmptyParts);
    qsizetype at = 0;
    for (const QString &piece : pieces) {
        at = line.indexOf(piece, at);
        if (at < 0)
            return false;
        at += piece.size();
    }
    return trimmed.startsWith(placeholderMask) || line.trimmed().startsWith(pieces.value(0));
}

/// Turns one run of differing lines into the template's lines for it.
class Hunk
{
public:
    void remove(const QString &line, const QString &masked) { m_removed.append({line, masked}); }
    void add(const QString &line) { m_added.append(line); }

    void flushInto(QStringList &lines)
    {
        QStringList kept;
        for (const auto &[line, masked] : std::as_const(m_removed)) {
            const bool isPlaceholder = masked.contains(placeholderMask);
            const bool standsAlone = QString(masked).remove(placeholderMask).trimmed().isEmpty();
            const auto produced = std::bind_front(canProduce, masked);
            if (standsAlone) {
                kept.append(line);
                if (isPlaceholder)
                    m_added.clear();
            } else if (const auto match = std::find_if(m_added.cbegin(), m_added.cend(), produced);
                       match != m_added.cend() && (isPlaceholder || match->trimmed() == masked.trimmed())) {
                m_added.erase(match);
                kept.append(line);
            }
        }
        m_added.removeIf([](const QString &line) { return line.trimmed().isEmpty(); });
        lines += kept + m_added;
        *this = {};
    }

private:
    QList<std::pair<QString, QString>> m_removed;
    QStringList m_added;
};

QString carriedText(const QString &text, const QString &generated)
{
    const QString folded = withBlockFolded(text);
    const QStringList own = folded.split(u'\n');
    const QStringList masked = withMaskedPlaceholders(folded).split(u'\n');
    const QList<DiffLine> differences = diffLines(folded, withBlockFolded(generated), 1);

    QStringList lines;
    Hunk hunk;
    qsizetype next = 0;
    for (const DiffLine &line : differences) {
        if (line.kind == DiffLine::Kind::Added) {
            hunk.add(line.text);
        } else if (line.kind == DiffLine::Kind::Removed) {
            hunk.remove(own[line.oldLine - 1], masked[line.oldLine - 1]);
            next = line.oldLine;
        } else if (line.kind == DiffLine::Kind::Same) {
            hunk.flushInto(lines);
            lines += own.sliced(next, line.oldLine - next);
            next = line.oldLine;
        }
    }
    hunk.flushInto(lines);
    QString carried = (lines + own.sliced(next)).join(u'\n');
    const auto block = computeBlock(text);
    return carried.replace(blockToken, block ? text.sliced(block->start, block->length) : QString());
}

} // namespace

QString withMaskedPlaceholders(const QString &text)
{
    static const QRegularExpression tag(R"(\{\{[^\n]{0,400}?\}\}|\{%[^\n]{0,400}?%\}|\{#[^{]{0,4000}?#\})");
    static const QRegularExpression opens(R"(^\{[%{][-+]?\s*(if|for|range|with)\s)");
    static const QRegularExpression closes(R"(^\{[%{][-+]?\s*end(if|for|with)?\b)");
    QString masked = text;
    int depth = 0;
    qsizetype opened = 0;
    for (auto tags = tag.globalMatch(text); tags.hasNext();) {
        const auto match = tags.next();
        const QString found = match.captured();
        overwrite(masked, match.capturedStart(), match.capturedEnd(), found[1] == u'#' ? u' ' : placeholderMask);
        if (opens.match(found).hasMatch()) {
            if (depth++ == 0)
                opened = match.capturedStart();
        } else if (depth > 0 && closes.match(found).hasMatch()) {
            if (--depth == 0)
                overwrite(masked, opened, match.capturedEnd(), placeholderMask);
        }
    }
    return masked;
}

std::optional<Span> computeBlock(const QString &text)
{
    static const QRegularExpression begin(R"(^[ \t]*#+[ \t]*BEGIN COMPUTE NODES.*\n)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression end(R"(^[ \t]*#+[ \t]*END COMPUTE NODES)", QRegularExpression::MultilineOption);
    const int start = int(begin.match(text).capturedEnd());
    const int stop = start < 0 ? -1 : int(end.match(text, start).capturedStart());
    if (stop < 0)
        return std::nullopt;
    return Span{start, stop - start};
}

Files carriedOver(const Files &templates, const Files &generated)
{
    Files carried = templates;
    for (const auto &[name, text] : generated.asKeyValueRange())
        carried[name] = templates.contains(name) ? carriedText(templates[name], text) : text;
    return carried;
}

} // namespace tenure::slurm
