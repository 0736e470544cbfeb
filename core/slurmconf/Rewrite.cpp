#include "Rewrite.h"

#include "Checks.h"
#include "Template.h"
#include "base/Xname.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

QString lineBreakOf(const QString &text)
{
    return text.contains("\r\n") ? "\r\n" : "\n";
}

QStringList namesIn(const Pair &pair)
{
    const auto names = expandHostList(pair.opaque ? QString() : withoutStrayCharacter(pair.value), HostSuffix::Allowed);
    return names ? *names : QStringList();
}

/// Calls `visit` with each statement outside a template's block, and makes the replacements it asks for.
template <typename Visit>
Files rewritten(Files files, Dialect dialect, Visit visit)
{
    for (auto &&[name, text] : files.asKeyValueRange()) {
        const Span block = dialect == Dialect::Template ? computeBlock(text).value_or(Span()) : Span();
        QList<Replacement> replacements;
        const QList<Statement> statements = parseStatements(name, text, dialect);
        for (const Statement &statement : statements) {
            const bool inBlock = statement.span.start >= block.start && statement.span.start < block.end();
            if (!statement.pairs.isEmpty() && !inBlock)
                replacements += visit(statement);
        }
        std::ranges::sort(replacements, {}, [](const Replacement &each) { return each.span.start; });
        QString result;
        int copied = 0;
        for (const Replacement &replacement : std::as_const(replacements)) {
            result.append(QStringView(text).sliced(copied, replacement.span.start - copied)).append(replacement.text);
            copied = replacement.span.end();
        }
        text = result.append(QStringView(text).sliced(copied));
    }
    return files;
}

QList<Replacement> dropDefinitions(const Statement &statement, const QSet<QString> &gone)
{
    const Pair &name = statement.pairs.first();
    const QStringList names = namesIn(name);
    const QStringList kept = without(names, gone);
    if (kept.size() == names.size())
        return {};
    if (kept.isEmpty())
        return {{.span = statement.span}};

    QList<Replacement> replacements;
    for (const char *key : {"NodeAddr", "NodeHostname", "BcastAddr", "Port"}) {
        const Pair *pair = statement.find(QLatin1String(key));
        if (!pair)
            continue;
        const bool isPort = key == QLatin1String("Port");
        const QStringList items =
            namesIn(isPort && !pair->value.startsWith(u'[') ? Pair{.value = u'[' + pair->value + u']'} : *pair);
        QStringList keptItems;
        for (qsizetype i = 0; items.size() == names.size() && i < items.size(); ++i) {
            if (!gone.contains(names[i]))
                keptItems.append(items[i]);
        }
        if (!keptItems.isEmpty())
            replacements.append({.span = pair->valueSpan, .text = keptItems.join(u',')});
    }
    // Folding sorts, which would pair the nodes with each other's addresses.
    const QString folded = foldHostList(kept);
    const bool mayFold = replacements.isEmpty() || namesIn({.value = folded}) == kept;
    return replacements << Replacement{.span = name.valueSpan, .text = mayFold ? folded : kept.join(u',')};
}

QList<Replacement> dropMentions(const Statement &statement, const QSet<QString> &gone)
{
    const bool isSubject = statement.is(QLatin1String("DownNodes")) ||
                           (statement.is(QLatin1String("NodeName")) && grammarOf(statement.file) != mainFile);
    const Pair *pair = isSubject ? &statement.pairs.first() : statement.find(QLatin1String("Nodes"));
    const QStringList names = pair ? namesIn(*pair) : QStringList();
    const QStringList kept = without(names, gone);
    if (kept.size() == names.size())
        return {};
    if (kept.isEmpty() && isSubject)
        return {{.span = statement.span}};
    return {{.span = pair->valueSpan, .text = kept.isEmpty() ? "\"\"" : foldHostList(kept)}};
}

QString hardwareOf(const Machine &machine)
{
    QString text;
    const auto add = [&text](const char *key, qint64 value) {
        if (value > 0)
            text += QString(" %1=%2").arg(key, QString::number(value));
    };
    add("Sockets", machine.sockets);
    add("CoresPerSocket", machine.coresPerSocket);
    add("ThreadsPerCore", machine.threadsPerCore);
    // The kernel keeps some for itself, and Slurm drains a node that reports less than this.
    add("RealMemory", machine.memoryMiB * 9 / 10);
    return text;
}

void appendLine(QString &text, const QString &line)
{
    const QString lineBreak = lineBreakOf(text);
    text += (text.isEmpty() || text.endsWith(u'\n') ? QString() : lineBreak) + line + lineBreak;
}

} // namespace

Files withoutNodes(const Files &files, const QSet<QString> &names, Dialect dialect)
{
    if (names.isEmpty())
        return files;
    return rewritten(files, dialect, [&names](const Statement &statement) {
        const bool defines = statement.is(QLatin1String("NodeName")) && grammarOf(statement.file) == mainFile;
        return defines ? dropDefinitions(statement, names) : QList<Replacement>();
    });
}

Files withoutMentions(const Files &files, const QSet<QString> &names, Dialect dialect)
{
    if (names.isEmpty())
        return files;
    return rewritten(files, dialect, [&names](const Statement &statement) { return dropMentions(statement, names); });
}

Files withNodes(const Files &files, const QList<Machine> &machines, Placement placement)
{
    if (machines.isEmpty() || !files.contains(mainFile))
        return files;
    const QSet<QString> defined = Config::of(files).nodeNames();
    QMap<QString, QStringList> alike;
    for (const Machine &machine : machines) {
        if (!defined.contains(machine.name))
            alike[hardwareOf(machine)].append(machine.name);
    }
    QStringList lines;
    for (auto &&[hardware, names] : alike.asKeyValueRange()) {
        names.removeDuplicates();
        lines.append("NodeName=" + foldHostList(names) + hardware + " Feature=Compute");
    }
    if (lines.isEmpty())
        return files;
    lines.sort();

    Files result = files;
    QStringList fileOrder = files.keys();
    fileOrder.prepend(mainFile);
    for (const QString &name : std::as_const(fileOrder)) {
        QString &text = result[name];
        if (const auto block = computeBlock(text);
            block && placement == Placement::Block && grammarOf(name) == mainFile) {
            text.insert(block->end(), lines.join(lineBreakOf(text)) + lineBreakOf(text));
            return result;
        }
    }
    for (const QString &line : std::as_const(lines))
        appendLine(result[mainFile], line);
    return result;
}

Files withStandInNode(const Files &files)
{
    Files result = files;
    appendLine(result[mainFile], QString("NodeName=%1 NodeAddr=127.0.0.1 State=FUTURE").arg(standInNode));
    return result;
}

Files withOption(const Files &files, const QString &key, const QString &option, const QString &value)
{
    const QString setting = option + u'=' + value;
    // A backslash may continue the line after any comma.
    const QRegularExpression given(R"((?:^|,)(?:\\\s*\n)?()" + QRegularExpression::escape(option) + "=[^,]*)",
                                   QRegularExpression::CaseInsensitiveOption);
    bool found = false;
    Files result = rewritten(files, Dialect::Template, [&](const Statement &statement) -> QList<Replacement> {
        const Pair &pair = statement.pairs.first();
        if (pair.name.compare(key, Qt::CaseInsensitive) != 0 || grammarOf(statement.file) != mainFile)
            return {};
        found = true;
        const bool isQuoted = files[statement.file].at(pair.valueSpan.start) == u'"' && !pair.value.startsWith(u'"');
        const Span inside = isQuoted ? Span{pair.valueSpan.start + 1, pair.valueSpan.length - 2} : pair.valueSpan;
        const QString written = files[statement.file].sliced(inside.start, inside.length);
        if (const auto same = given.match(written); same.hasMatch())
            return {
                {.span = {inside.start + int(same.capturedStart(1)), int(same.capturedLength(1))}, .text = setting}};
        return {{.span = {inside.end(), 0},
                 .text = written.isEmpty() || written.endsWith(u',') ? setting : u',' + setting}};
    });
    if (!found)
        appendLine(result[mainFile], key + u'=' + setting);
    return result;
}

QSet<QString> nodesInBlocks(const Files &files)
{
    QSet<QString> nodes;
    for (const auto &[name, text] : files.asKeyValueRange()) {
        const auto block = computeBlock(text);
        if (!block || grammarOf(name) != mainFile)
            continue;
        const QList<Statement> statements = parseStatements(name, text.sliced(block->start, block->length));
        for (const Statement &statement : statements) {
            if (!statement.is(QLatin1String("NodeName")))
                continue;
            const QStringList names = namesIn(statement.pairs.first());
            nodes += toSet(names);
        }
    }
    nodes.remove("DEFAULT");
    return nodes;
}

} // namespace tenure::slurm
