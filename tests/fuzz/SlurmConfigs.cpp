#include "Parsers.h"
#include "slurmconf/Assist.h"
#include "slurmconf/Restart.h"
#include "slurmconf/Rewrite.h"
#include "slurmconf/Secrets.h"
#include "slurmconf/Template.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace tenure::fuzz {
namespace {

using namespace slurm;

Files filesOf(const QByteArray &input)
{
    Files files;
    const QStringList parts = QString::fromUtf8(input).split("==> ");
    files[mainFile] = parts.first();
    for (const QString &part : parts.sliced(1))
        files[part.section(" <==\n", 0, 0)] = part.section(" <==\n", 1);
    files.removeIf([](Files::iterator file) { return !isValidFileName(file.key()); });
    return files;
}

/// Expanding such a range would take most of the time, and host lists have a fuzzer of their own.
bool hasLongRange(const QString &text)
{
    static const QRegularExpression range(R"((?<!\d)(\d+)-(\d+)(?=[-,\d]*\]))");
    for (const QRegularExpressionMatch &match : range.globalMatch(text)) {
        if (match.capturedView(2).toDouble() - match.capturedView(1).toDouble() > 200)
            return true;
    }
    return false;
}

QStringList codesOf(const Config &config)
{
    QStringList codes;
    for (const Problem &problem : config.problems())
        codes.append(problem.code + u' ' + problem.location());
    return codes;
}

void checkPlaces(const Files &files, const Config &config)
{
    for (const Problem &problem : config.problems()) {
        require(!problem.message.isEmpty(), "a problem has a sentence");
        require(problem.place.line <= files[problem.place.file].count(u'\n') + 1, "a problem is on a line of its file");
        for (const Edit &edit : problem.fix.edits)
            require(edit.before != edit.after, "a fix changes something");
    }
}

void checkLineEnds(Files files, const Environment &environment, const Config &config)
{
    for (QString &text : files) {
        if (text.contains(u'\r') || text.contains(u'\\'))
            return;
        text.replace(u'\n', "\r\n");
    }
    require(codesOf(Config::of(files, environment)) == codesOf(config), "CRLF changes no verdict");
}

void checkRewrites(const Files &files, const Environment &environment, const Config &config)
{
    const QSet<QString> nodes = config.nodeNames();
    const QSet<QString> gone{config.nodeLines.value(0).names.value(0)};
    const Files fewer = withoutMentions(withoutNodes(files, gone, Dialect::Plain), gone, Dialect::Plain);
    const Files more = withNodes(files, {{.name = "added-1"}}, Placement::End);
    const Files withPort = withOption(files, "LaunchParameters", "option", "1");
    // Slurm takes names that are no host names, and that no list can be trusted to spell.
    static const QRegularExpression foreign("[^-.\\w]");
    const auto isOdd = [](const QString &name) { return name.contains(foreign); };
    if (hasErrors(config.problems()) || std::ranges::any_of(nodes, isOdd))
        return;
    require(Config::of(fewer, environment).nodeNames() == nodes - gone, "removing a node leaves the others");
    require(Config::of(more, environment).nodeNames() == nodes + QSet<QString>{"added-1"}, "a node is added");
    require(Config::of(withPort, environment).option("LaunchParameters", "option") == u"1", "an option is set");
    require(restartReason(config, config, environment.release).isEmpty(), "no change needs no restart");
}

} // namespace

bool slurmConfig(const QByteArray &input)
{
    if (hasLongRange(QString::fromUtf8(input)))
        return false;
    QRandomGenerator random(seedOf(input));
    const Files files = filesOf(input);
    const QString text = files[mainFile];
    const Environment environment{.release = Release::described().value(random.bounded(9))};
    const Config config = Config::of(files, environment);
    checkPlaces(files, config);
    if (config.nodeIndex.size() > 500)
        return false;
    // Each of these reads the files again, so an input gets one.
    if (const int check = random.bounded(3); check == 0)
        checkLineEnds(files, environment, config);
    else if (check == 1)
        checkRewrites(files, environment, config);
    else
        checkPlaces(files, Config::of(files, {.release = environment.release, .generated = files}));
    require(withMaskedPlaceholders(text).size() == text.size(), "masking moves nothing");
    if (!text.contains(placeholderMask))
        require(carriedOver(files, files)[mainFile] == text, "files that nobody edited leave the templates alone");
    if (!text.contains(u"‹hidden›"))
        require(revealed(concealed(text, text), text) == text, "concealed passwords come back");

    const Assist assist{.file = mainFile, .release = environment.release, .config = &config};
    const QStringList lines = text.split(u'\n');
    const QString &line = lines[random.bounded(int(lines.size()))];
    const int position = random.bounded(int(line.size()) + 1);
    assist.explain(line, position);
    require(assist.complete(line, position).typed <= position, "a completion replaces only what was typed");
    return true;
}

} // namespace tenure::fuzz
