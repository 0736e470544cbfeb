#include "Checks.h"

#include "Template.h"
#include "Values.h"
#include "base/HostList.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

using L1 = QLatin1String;
using namespace Qt::StringLiterals;

/// How a node's processors are laid out. A count that is not given is empty.
struct Processors {
    explicit Processors(const Settings &settings)
    {
        const auto count = [&settings](const QString &key) {
            return parseNumber(settings.value(key), Key::Type::UInt16);
        };
        cpus = count(u"CPUs"_s);
        boards = count(u"Boards"_s);
        sockets = count(u"Sockets"_s);
        socketsPerBoard = count(u"SocketsPerBoard"_s);
        cores = count(u"CoresPerSocket"_s);
        threads = count(u"ThreadsPerCore"_s);
    }

    std::optional<quint64> cpus, boards, sockets, socketsPerBoard, cores, threads;
};

void checkProcessors(Report &report, const Config &config, const Statement &statement, const Settings &settings)
{
    const Processors given(settings);
    const auto complain = [&](const QString &message, L1 key, const QString &meant = {}) {
        const Pair *pair = statement.find(key);
        report.add(Effect::Logs, "node-hardware", message, statement, pair ? pair->span() : Span(),
                   pair ? changeTo(meant, pair->valueSpan) : Replacement());
    };
    for (const auto &[key, count] : {std::pair(L1("Boards"), given.boards),
                                     {L1("CPUs"), given.cpus},
                                     {L1("Sockets"), given.sockets},
                                     {L1("SocketsPerBoard"), given.socketsPerBoard},
                                     {L1("CoresPerSocket"), given.cores},
                                     {L1("ThreadsPerCore"), given.threads}}) {
        if (count == 0)
            complain(Tr::tr("%1 is 0, so Slurm uses 1.").arg(key), key);
    }
    if (given.sockets && given.socketsPerBoard)
        complain(Tr::tr("Sockets and SocketsPerBoard exclude each other. Slurm uses the latter."), L1("Sockets"));

    const auto atLeastOne = [](std::optional<quint64> count) { return std::max<quint64>(count.value_or(1), 1); };
    const quint64 boards = atLeastOne(given.boards);
    const quint64 cores = atLeastOne(given.cores);
    const quint64 threads = atLeastOne(given.threads);
    quint64 sockets = boards;
    if (given.socketsPerBoard)
        sockets = boards * atLeastOne(given.socketsPerBoard);
    else if (given.sockets)
        sockets = atLeastOne(given.sockets);
    else if (given.cpus && *given.cpus % (cores * threads) == 0)
        sockets = atLeastOne(*given.cpus / (cores * threads));
    if (sockets < boards)
        complain(Tr::tr("There are fewer sockets than boards, so Slurm uses one board."), L1("Boards"));
    if (parseNumber(settings.value(u"CoreSpecCount"_s)) >= sockets * cores)
        complain(Tr::tr("CoreSpecCount leaves no core for jobs, so Slurm ignores it."), L1("CoreSpecCount"));
    if (parseNumber(settings.value(u"MemSpecLimit"_s)).value_or(0) >=
        parseNumber(settings.value(u"RealMemory"_s)).value_or(1))
        complain(Tr::tr("MemSpecLimit leaves no memory for jobs, so Slurm ignores it."), L1("MemSpecLimit"));
    const quint64 all = sockets * cores * threads;
    const auto isStrict = [&] {
        return report.release().isBefore({23, 2}) && selectType(config, report.release()).startsWith("select/cons_");
    };
    if (all > 0xffff && (!given.cpus || *given.cpus != sockets * cores)) {
        report.add(isStrict() && threads > 1 ? Effect::Stops : Effect::Logs, "node-hardware",
                   Tr::tr("That makes %L1 CPUs, and Slurm counts at most 65,535 on a node.").arg(all), statement);
    } else if (given.cpus == sockets && cores > 1 && isStrict()) {
        report.add(Effect::Stops, "node-hardware",
                   Tr::tr("With this SelectType, CPUs must be the number of cores or threads, not of sockets."),
                   statement);
    }
    if (given.cpus && *given.cpus != sockets && *given.cpus != sockets * cores && *given.cpus != all) {
        complain(Tr::tr("CPUs=%1 is not the number of sockets (%2), cores (%3) or threads (%4), so Slurm uses %4.")
                     .arg(*given.cpus)
                     .arg(sockets)
                     .arg(sockets * cores)
                     .arg(all),
                 L1("CPUs"), QString::number(all));
    }
}

/// Addresses, host names and ports go with the nodes one by one.
void checkParallelLists(Report &report, const Statement &statement, qsizetype nodeCount)
{
    for (const L1 key : {L1("NodeAddr"), L1("NodeHostname"), L1("BcastAddr"), L1("Port")}) {
        const Pair *given = statement.find(key);
        if (!given || given->opaque)
            continue;
        Pair pair = *given;
        if (key == L1("Port") && !pair.value.startsWith(u'['))
            pair.value = u'[' + pair.value + u']';
        const auto items = hostsOf(report, statement, pair);
        if (items && items->size() != 1 && items->size() != nodeCount) {
            report.add(
                Effect::Stops, "list-length",
                Tr::tr("%1 has %2 entries for %n node(s). Give one, or one for each node.", nullptr, int(nodeCount))
                    .arg(key, QString::number(items->size())),
                statement, pair.valueSpan);
        }
    }
}

void checkResources(Report &report, const Config &config, const Statement &statement)
{
    const Pair *gres = statement.find(L1("Gres"));
    const QString types = config.globals.value(u"GresTypes"_s);
    if (!gres || gres->opaque || types.contains(placeholderMask) || !config.reading.complete)
        return;
    for (const QString &resource : gres->value.split(u',', Qt::SkipEmptyParts)) {
        const QString type = resource.section(u':', 0, 0);
        if (!types.split(u',').contains(type)) {
            // Slurm looks at the resources only if GresTypes lists any.
            report.add(types.isEmpty() ? Effect::Silent : Effect::Logs, "gres-type",
                       Tr::tr("GresTypes does not list %1, so no job can ask for it.").arg(type), statement,
                       gres->valueSpan);
        }
    }
}

void addNodes(Report &report, Config &config, const Statement &statement, const Settings &settings)
{
    const Pair &name = statement.pairs.first();
    const auto names = name.opaque ? std::nullopt : hostsOf(report, statement, name);
    if (!names) {
        config.reading.complete = false;
        return;
    }
    NodeLine line{.settings = settings, .generated = statement.generated};
    QStringList repeated;
    for (const QString &node : *names) {
        if (config.nodeIndex.contains(node)) {
            repeated.append(node);
        } else {
            config.nodeIndex.insert(node, int(config.nodeLines.size()));
            line.names.append(node);
        }
    }
    config.nodeLines.append(std::move(line));
    if (!repeated.isEmpty()) {
        report.add(Effect::Stops, "duplicate-node",
                   Tr::tr("%1 is defined twice.").arg(foldHostList(repeated).left(200)), statement, name.valueSpan);
    }
    if (names->contains(u"ALL", Qt::CaseInsensitive))
        report.add(Effect::Stops, "reserved-name", Tr::tr("A node cannot be named ALL."), statement, name.valueSpan);
    checkParallelLists(report, statement, names->size());
    if (std::ranges::none_of(statement.pairs, &Pair::opaque) && !statement.opaque)
        checkProcessors(report, config, statement, settings);
}

} // namespace

bool setsDefaults(const Statement &statement)
{
    return statement.pairs.first().value.compare(L1("DEFAULT"), Qt::CaseInsensitive) == 0;
}

Settings withPairs(Settings settings, const Statement &statement)
{
    for (const Pair &pair : statement.pairs) {
        if (!pair.key || pair.key->type == Key::Type::Record)
            continue;
        const QString &name = pair.key->name;
        if (name == L1("Procs") && !statement.find(L1("CPUs")))
            settings["CPUs"] = pair.value;
        else if (name == L1("Features") && !statement.find(L1("Feature")))
            settings["Feature"] = pair.value;
        else
            settings[name] = pair.value;
    }
    return settings;
}

QString withoutStrayCharacter(QString list)
{
    if (!list.contains(u'['))
        return list;
    // Slurm reads a range's first number up to a stray character, and pads it to the width of the whole.
    static const QRegularExpression stray(R"((?<=[\[,])(\d+)[^\d,\]-][^,\]-]*(?=-\d[\d,-]*\]))");
    const auto slip = stray.match(list);
    const bool slips = slip.hasMatch() &&
                       list.lastIndexOf(u'[', slip.capturedStart() - 1) > list.lastIndexOf(u']', slip.capturedStart());
    if (slips) {
        list.replace(slip.capturedStart(), slip.capturedLength(),
                     slip.captured(1).rightJustified(slip.capturedLength(), u'0'));
    }
    return list;
}

std::optional<QStringList> hostsOf(Report &report, const Statement &statement, const Pair &pair, Effect effect)
{
    const bool allowsSuffix = !report.release().isBefore({23, 11});
    const QString list = withoutStrayCharacter(pair.value);
    if (list != pair.value) {
        report.add(Effect::Silent, "host-list",
                   Tr::tr("A range has a stray character, so Slurm reads %1.").arg(list.left(80)), statement,
                   pair.valueSpan);
    }
    const auto names = report.expand(list, allowsSuffix ? HostSuffix::Allowed : HostSuffix::Refused);
    if (!names) {
        report.add(effect, "host-list", Tr::tr("%1=%2: %3").arg(pair.name, pair.value.left(80), names.error().text()),
                   statement, pair.valueSpan);
        return std::nullopt;
    }
    if (list.count(u'[') > list.count(u']')) {
        report.add(Effect::Silent, "unclosed-bracket",
                   Tr::tr("The bracket is not closed, so Slurm reads the name %1.").arg(names->last()), statement,
                   pair.valueSpan, {Tr::tr("Close the Bracket"), {pair.valueSpan.end(), 0}, "]"});
    }
    return *names;
}

void collectNodes(Report &report, Config &config)
{
    Settings defaults;
    config.nodeIndex.reserve(config.reading.statements.size());
    for (const Statement &statement : std::as_const(config.reading.statements)) {
        if (!statement.is(L1("NodeName")))
            continue;
        checkResources(report, config, statement);
        if (!setsDefaults(statement)) {
            addNodes(report, config, statement, withPairs(defaults, statement));
            continue;
        }
        defaults = withPairs(defaults, statement);
        for (const L1 key : {L1("NodeAddr"), L1("NodeHostname"), L1("BcastAddr")}) {
            if (const Pair *pair = statement.find(key)) {
                report.add(Effect::Stops, "default-address", Tr::tr("NodeName=DEFAULT cannot have a %1.").arg(key),
                           statement, pair->span(), {Tr::tr("Remove %1").arg(key), pair->span(), {}});
            }
        }
    }
    if (config.nodeIndex.isEmpty() && config.reading.complete) {
        const bool starts = report.release().isAtLeast({23, 2});
        report.addForFile(starts ? Effect::Silent : Effect::Stops, "no-nodes",
                          starts ? Tr::tr("No node is defined, so no job can run.")
                                 : Tr::tr("No node is defined, and slurmctld needs at least one."),
                          report.environment().entry);
    }
}

} // namespace tenure::slurm
