#include "Checks.h"

#include "Template.h"
#include "base/Tr.h"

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
        modes.removeAll("WITHIN");
        modes.removeAll("PRIORITY");
        const bool preempts = !modes.isEmpty() && modes.first() != "OFF";
        const bool hasType = m_config.globals.value("PreemptType", "preempt/none") != "preempt/none";
        if (modes.size() > 1)
            blame(Effect::Stops, "PreemptMode", Tr::tr("PreemptMode takes one mode, with GANG if wanted."));
        else if (modes.contains("SUSPEND") && !gang)
            blame(Effect::Stops, "PreemptMode", Tr::tr("PreemptMode=SUSPEND needs GANG too, to resume the jobs."));
        else if (preempts && !hasType)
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
        const QString fallback = m_report.release().isBefore({23, 11}) ? "select/linear" : "select/cons_tres";
        const QString plugin = m_config.globals.value("SelectType", fallback);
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

void checkGlobals(Report &report, const Config &config)
{
    GlobalCheck check(report, config);
    check.checkRequired();
    check.checkExclusions();
    check.checkPreemption();
    check.checkSelection();
}

} // namespace tenure::slurm
