#include "Impact.h"

#include "Application.h"
#include "base/Tr.h"

namespace tenure::yunikorn {

namespace {

QString standingOf(const Verdict &verdict)
{
    if (verdict.outcome == Verdict::Outcome::Running)
        return Tr::tr("%1/%2 runs in %3").arg(verdict.ns, verdict.name, verdict.queue);
    if (verdict.outcome == Verdict::Outcome::Pending)
        return Tr::tr("%1/%2 is held in %3. %4").arg(verdict.ns, verdict.name, verdict.queue, verdict.why.last());
    return Tr::tr("%1/%2 is rejected. %3").arg(verdict.ns, verdict.name, verdict.why.last());
}

} // namespace

QList<Verdict> resubmit(const Workload &today, const Settings &written, const Settings &wanted)
{
    Workload again{{}, today.namespaces};
    const Intake intake(written, {});
    for (const Pod &pod : today.pods)
        again.pods.append(intake.asSubmitted(pod));
    return simulate(Config::read(wanted.queuesText(), wanted.release), wanted, again).verdicts;
}

QList<Shift> impactOf(const Settings &before, const Settings &after, const Workload &today)
{
    const QList<Verdict> was = resubmit(today, before, before);
    const QList<Verdict> willBe = resubmit(today, before, after);
    QList<Shift> shifts;
    for (qsizetype i = 0; i < was.size(); ++i) {
        if (was[i].queue != willBe[i].queue || was[i].outcome != willBe[i].outcome)
            shifts.append({was[i], willBe[i]});
    }
    return shifts;
}

QString impactText(const QList<Shift> &shifts, qsizetype podCount)
{
    if (shifts.isEmpty())
        return Tr::tr("None of today's pods would fare differently if submitted again (%1 tried).").arg(podCount);
    QStringList parts;
    const auto count = [&](const char *words, const std::function<bool(const Shift &)> &is) {
        if (const auto number = std::ranges::count_if(shifts, is); number > 0)
            parts.append(Tr::tr(words, nullptr, int(number)));
    };
    const auto becomes = [](Verdict::Outcome outcome) {
        return
            [outcome](const Shift &shift) { return shift.after.outcome == outcome && shift.before.outcome != outcome; };
    };
    count(QT_TRANSLATE_N_NOOP("Tenure", "%n would be placed differently"),
          [](const Shift &shift) { return !shift.after.queue.isEmpty() && shift.after.queue != shift.before.queue; });
    count(QT_TRANSLATE_N_NOOP("Tenure", "%n would be held"), becomes(Verdict::Outcome::Pending));
    count(QT_TRANSLATE_N_NOOP("Tenure", "%n would be rejected"), becomes(Verdict::Outcome::Rejected));
    count(QT_TRANSLATE_N_NOOP("Tenure", "%n would no longer be held back"), becomes(Verdict::Outcome::Running));
    return Tr::tr("If today's %n pod(s) were submitted again, %1. Pods that run now stay where they are.", nullptr,
                  int(podCount))
        .arg(parts.join(", "));
}

QString impactListing(const QList<Shift> &shifts, Verdict Shift::*side)
{
    QString text;
    for (const Shift &shift : shifts)
        text += standingOf(shift.*side) + u'\n';
    return text;
}

} // namespace tenure::yunikorn
