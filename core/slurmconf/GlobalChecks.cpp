#include "Checks.h"

#include "Template.h"
#include "Values.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::slurm {
namespace {

class GlobalCheck
{
public:
    GlobalCheck(Report &report, const Config &config) : m_report(report), m_config(config) {}

    void checkRequired()
    {
        if (!m_config.reading.complete)
            return;
        const QString &entry = m_report.environment().entry;
        if (!has("ClusterName"))
            m_report.addForFile(Effect::Stops, "no-cluster-name", Tr::tr("ClusterName is missing."), entry);
        if (!has("SlurmctldHost") && !has("ControlMachine"))
            m_report.addForFile(Effect::Stops, "no-controller", Tr::tr("SlurmctldHost is missing."), entry);
    }

    void checkExclusions()
    {
        for (const auto &[wins, ignored] : {std::pair("SlurmctldHost", "ControlMachine"),
                                            {"SlurmctldHost", "ControlAddr"},
                                            {"SlurmctldHost", "BackupController"},
                                            {"SlurmctldHost", "BackupAddr"},
                                            {"DefMemPerNode", "DefMemPerCPU"},
                                            {"MaxMemPerNode", "MaxMemPerCPU"}}) {
            if (has(wins) && has(ignored))
                blame(Effect::Logs, ignored,
                      Tr::tr("%1 and %2 exclude each other. Slurm ignores %2.").arg(wins, ignored));
        }
    }

    void checkPreemption()
    {
        if (isOpaque("PreemptMode") || isOpaque("PreemptType") || !m_config.reading.complete)
            return;
        QStringList modes = words("PreemptMode");
        const bool gang = modes.removeAll("GANG") > 0;
        const bool within = modes.removeAll("WITHIN") > 0;
        modes.removeAll("PRIORITY");
        const bool preempts = !modes.isEmpty() && modes.first() != "OFF" && modes.first() != "CLUSTER";
        const bool hasType = m_config.globals.value("PreemptType", "preempt/none") != "preempt/none";
        if ((modes.contains("SUSPEND") || modes.contains("ON")) && !gang)
            blame(Effect::Stops, "PreemptMode", Tr::tr("PreemptMode=SUSPEND needs GANG too, to resume the jobs."));
        else if ((preempts || within) && !hasType)
            blame(Effect::Stops, "PreemptMode", Tr::tr("This PreemptMode needs a PreemptType."));
        else if (!preempts && hasType)
            blame(Effect::Stops, "PreemptType", Tr::tr("This PreemptType needs a PreemptMode other than OFF."));
    }

    void checkSelection()
    {
        static const QStringList units{"CR_CPU",    "CR_CPU_MEMORY",    "CR_CORE",  "CR_CORE_MEMORY",
                                       "CR_SOCKET", "CR_SOCKET_MEMORY", "CR_MEMORY"};
        if (!has("SelectTypeParameters") || isOpaque("SelectTypeParameters") || isOpaque("SelectType") ||
            !m_config.reading.complete)
            return;
        QStringList chosen = words("SelectTypeParameters");
        chosen.removeIf([](const QString &word) { return !units.contains(word); });
        const QString plugin = selectType(m_config, m_report.release());
        const bool byProcessor = !chosen.isEmpty() && chosen.first() != "CR_MEMORY";
        if (chosen.size() > 1) {
            blame(Effect::Stops, "SelectTypeParameters",
                  Tr::tr("SelectTypeParameters takes only one of CR_CPU, CR_Core and CR_Socket."));
        } else if (plugin == "select/linear" && byProcessor) {
            blame(Effect::Stops, "SelectTypeParameters",
                  Tr::tr("select/linear allocates whole nodes, and takes only CR_Memory. Set "
                         "SelectType=select/cons_tres."));
        } else if (plugin.startsWith("select/cons_") && !byProcessor) {
            blame(Effect::Stops, "SelectTypeParameters",
                  Tr::tr("%1 needs one of CR_CPU, CR_Core and CR_Socket.").arg(plugin));
        }
    }

    void checkControllers()
    {
        static const QRegularExpression form(R"(^[^()]*(\([^)]*\))?$)");
        QSet<QString> hosts;
        for (const Statement &statement : m_config.reading.statements) {
            const Pair &pair = statement.pairs.first();
            if (!statement.is(QLatin1String("SlurmctldHost")) || pair.opaque)
                continue;
            const QString host = pair.value.section(u'(', 0, 0);
            if (!form.match(pair.value).hasMatch()) {
                m_report.add(Effect::Stops, "bad-value", Tr::tr("SlurmctldHost takes a name, or name(address)."),
                             statement, pair.valueSpan);
            } else if (hosts.contains(host)) {
                m_report.add(Effect::Stops, "duplicate-controller",
                             Tr::tr("The controller %1 is given twice.").arg(host), statement, pair.valueSpan);
            }
            hosts.insert(host);
        }
    }

    /// Settings that work only with, or only without, another.
    void checkDependencies()
    {
        if (!m_config.reading.complete)
            return;
        const auto number = [this](const char *key) { return parseNumber(m_config.globals.value(key)); };
        const auto require = [this](const char *key, bool applies, const char *other, bool holds, const QString &what,
                                    Effect effect = Effect::Stops) {
            if (has(key) && applies && !holds && !isOpaque(key) && !isOpaque(other))
                blame(effect, key, Tr::tr("This %1 needs %2.").arg(key, what));
        };
        const QStringList prolog = words("PrologFlags");
        const bool contains = prolog.contains("CONTAIN") || prolog.contains("X11") || prolog.contains("RUNINJOB");
        const QString tracker = m_config.globals.value("ProctrackType", "proctrack/cgroup");
        const Release release = m_report.release();
        const bool weighs = has("PriorityType") ? m_config.globals["PriorityType"] == "priority/multifactor"
                                                : release.isAtLeast({23, 11});
        for (const auto &[key, applies] :
             {std::pair("AccountingStorageEnforce", true),
              {"PriorityWeightAge", weighs && number("PriorityWeightAge") > 0},
              {"PriorityWeightFairshare", weighs && number("PriorityWeightFairshare") > 0}}) {
            require(key, applies, "AccountingStorageType",
                    m_config.globals.value("AccountingStorageType").endsWith("slurmdbd"),
                    "AccountingStorageType=accounting_storage/slurmdbd", Effect::Logs);
        }
        require("TaskPluginParam", words("TaskPluginParam").contains("OOMKILLSTEP") && release.isAtLeast({24, 11}),
                "TaskPlugin", m_config.globals.value("TaskPlugin").contains("cgroup"), "TaskPlugin=task/cgroup");
        require("TopologyPlugin",
                m_config.globals.value("TopologyPlugin") == "topology/tree" && release.isAtLeast({23, 11}),
                "SelectType", selectType(m_config, release) != "select/linear", "SelectType=select/cons_tres",
                release.isAtLeast({24, 5}) ? Effect::Stops : Effect::Logs);
        require("MCSParameters", true, "MCSPlugin", has("MCSPlugin"), "MCSPlugin");
        require("MCSPlugin", m_config.globals.value("MCSPlugin") == "mcs/group", "MCSParameters", has("MCSParameters"),
                "MCSParameters");
        require("SlurmSchedLogLevel", number("SlurmSchedLogLevel") > 0, "SlurmSchedLogFile", has("SlurmSchedLogFile"),
                "SlurmSchedLogFile");
        require("MaxNodeCount", number("MaxNodeCount") > 0, "SelectType",
                selectType(m_config, release) == "select/cons_tres", "SelectType=select/cons_tres");
        require("PriorityDecayHalfLife", parseTime(m_config.globals.value("PriorityDecayHalfLife")) == 0,
                "PriorityUsageResetPeriod", has("PriorityUsageResetPeriod"), "PriorityUsageResetPeriod");
        require("JobContainerType", m_config.globals.value("JobContainerType").contains("tmpfs"), "PrologFlags",
                contains, "PrologFlags=Contain");
        require("SlurmctldParameters",
                words("SlurmctldParameters").contains("ENABLE_STEPMGR") && release.isAtLeast({24, 5}), "PrologFlags",
                contains, "PrologFlags=Contain");
        require("UnkillableStepTimeout", release.isAtLeast({24, 5}), "MessageTimeout",
                number("UnkillableStepTimeout") >= 5 * number("MessageTimeout").value_or(10),
                "UnkillableStepTimeout ≥ 5 × MessageTimeout", Effect::Logs);
        require("MaxNodeCount", release.isAtLeast({24, 11}), "MaxNodeCount", number("MaxNodeCount") <= 65536,
                "MaxNodeCount ≤ 65536");
        require("PrologFlags", contains, "ProctrackType",
                tracker == "proctrack/cgroup" || tracker == "proctrack/cray_aries", "ProctrackType=proctrack/cgroup",
                prolog.contains("X11") && tracker == "proctrack/linuxproc" ? Effect::Stops : Effect::Logs);
        const auto isOn = [this](const char *key) { return has(key) && !m_config.globals[key].endsWith("/none"); };
        require("JobAcctGatherType", isOn("JobAcctGatherType"), "AccountingStorageType", isOn("AccountingStorageType"),
                "AccountingStorageType", Effect::Logs);
        require("CommunicationParameters", words("CommunicationParameters").contains("DISABLEIPV4"),
                "CommunicationParameters", words("CommunicationParameters").contains("ENABLEIPV6"), "EnableIPv6");
        const bool hasScript = m_report.files().contains("job_submit.lua");
        require("JobSubmitPlugins", !words("JobSubmitPlugins").filter("LUA").isEmpty(), "JobSubmitPlugins", hasScript,
                "job_submit.lua");
        if (const auto period = parseTime(m_config.globals.value("PriorityCalcPeriod"));
            period == 0 || period == std::numeric_limits<qint64>::max())
            blame(Effect::Stops, "PriorityCalcPeriod", Tr::tr("PriorityCalcPeriod must be neither 0 nor infinite."));
        if (words("DebugFlags").contains("TASK"))
            blame(Effect::Logs, "DebugFlags", Tr::tr("The flag Task is gone. Use CPU_Bind."));
        if (contains && prolog.contains("NOHOLD"))
            blame(Effect::Stops, "PrologFlags", Tr::tr("NoHold cannot go with Contain or X11."));
        if (const quint64 room = number("MaxNodeCount").value_or(0);
            room > 0 && (room < quint64(m_config.nodeIndex.size()) || room >= 0xffffffff))
            blame(Effect::Stops, "MaxNodeCount",
                  Tr::tr("MaxNodeCount must be a number that has room for all the nodes."));
        if (number("FirstJobId").value_or(1) > number("MaxJobId").value_or(0x03ff0000))
            blame(Effect::Stops, has("FirstJobId") ? "FirstJobId" : "MaxJobId",
                  Tr::tr("FirstJobId is greater than MaxJobId."));
    }

private:
    bool has(const QString &key) const { return m_config.globals.contains(key); }
    bool isOpaque(const QString &key) const { return m_config.globals.value(key).contains(placeholderMask); }
    QStringList words(const QString &key) const
    {
        return m_config.globals.value(key).toUpper().split(u',', Qt::SkipEmptyParts);
    }

    void blame(Effect effect, const QString &key, const QString &message)
    {
        const Statement &statement = *m_config.statementOf(key);
        m_report.add(effect, "conflict", message, statement, statement.pairs.first().span());
    }

    Report &m_report;
    const Config &m_config;
};

} // namespace

QString selectType(const Config &config, Release release)
{
    return config.globals.value("SelectType", release.isBefore({23, 11}) ? "select/linear" : "select/cons_tres");
}

void checkGlobals(Report &report, const Config &config)
{
    GlobalCheck check(report, config);
    check.checkRequired();
    check.checkExclusions();
    check.checkControllers();
    check.checkDependencies();
    check.checkPreemption();
    check.checkSelection();
}

} // namespace tenure::slurm
