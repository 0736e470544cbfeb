#include "Script.h"

#include "base/TextDiff.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::change {
namespace {

QString commentLine(const QString &text)
{
    return "# " + text.simplified() + u'\n';
}

QString markdownText(const QString &text)
{
    static const QRegularExpression special(R"(([\\`*_\[\]<>|#&~!@]))");
    return text.simplified().replace(special, R"(\\1)");
}

QString fencedDiff(const Diff &diff)
{
    QString body;
    for (const DiffLine &line : diffLines(diff.before, diff.after))
        body += unifiedLine(line).remove(u'\r') + u'\n';
    QString fence = "```";
    while (body.contains(fence))
        fence += u'`';
    return markdownText(diff.title) + "\n\n" + fence + "diff\n" + body + fence + "\n\n";
}

} // namespace

QString shellLine(const QStringList &words)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(R"([A-Za-z0-9_@%+=:,./-]+)"));
    QStringList quoted;
    for (QString word : words)
        quoted.append(plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', R"('\'')") + u'\'');
    return quoted.join(u' ');
}

QString kubectl(const QStringList &words, const QString &ns)
{
    return shellLine((ns.isEmpty() ? QStringList{"kubectl"} : QStringList{"kubectl", "-n", ns}) + words);
}

QString kubectl(const QString &verb, const kube::Resource &resource, const QStringList &operands)
{
    const QStringList version = resource.apiVersion().split(u'/');
    const QString type =
        version.size() == 1 ? resource.plural() : QStringList{resource.plural(), version[1], version[0]}.join(u'.');
    return kubectl(QStringList{verb, type} + operands, resource.ns());
}

QString toScript(const QString &title, const QList<Step> &steps, const Runner &runner)
{
    QString script = "#!/bin/sh\n" + commentLine(title) +
                     commentLine(Tr::tr("These commands lack Tenure's checks. Do by hand each step that has none.")) +
                     "set -e\n";
    int number = 0;
    for (const Step &step : steps) {
        script += u'\n' + commentLine(QString::number(++number) + ". " + step.sentence);
        if (const auto commands = runner.handler(step.kind).commands) {
            for (const QString &command : commands(step.arguments))
                script += command + u'\n';
        }
    }
    return script;
}

QString toMarkdown(const QString &title, const QStringList &facts, const QList<Progress> &steps)
{
    QString text = "# " + markdownText(title) + "\n\n";
    for (const QString &fact : facts)
        text += "- " + markdownText(fact) + u'\n';
    text += u'\n';
    const bool hasRun =
        std::ranges::any_of(steps, [](const Progress &each) { return each.state != Progress::State::Pending; });
    int number = 0;
    for (const Progress &progress : steps) {
        const Step &step = progress.step;
        text += "## " + QString::number(++number) + ". " + markdownText(step.sentence) + "\n\n";
        QStringList paragraphs{markdownText(step.reason)};
        if (hasRun)
            paragraphs.append("**" + stateText(progress.state) + ".** " + markdownText(progress.note));
        for (const QString &loss : step.losses)
            paragraphs.append(markdownText(Tr::tr("Loss: %1").arg(loss)));
        paragraphs.removeAll(QString());
        for (const QString &paragraph : std::as_const(paragraphs))
            text += paragraph.trimmed() + "\n\n";
        for (const Diff &diff : step.diffs)
            text += fencedDiff(diff);
    }
    return text.chopped(1);
}

QString stateText(Progress::State state)
{
    return QStringList{Tr::tr("To do"), Tr::tr("Running"), Tr::tr("Done"), Tr::tr("Failed"),
                       Tr::tr("Not run")}[int(state)];
}

} // namespace tenure::change
