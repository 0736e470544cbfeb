#include "Recovery.h"

#include "Secrets.h"
#include "base/Tr.h"
#include "change/Script.h"

namespace tenure::site {
namespace {

/// The draft may hold the change's own edits, in either direction, since the journal has those too.
Status replaceDraft(Draft &draft, const QList<Edit> &wanted)
{
    const QList<Edit> known = wanted + journal::reversed(wanted);
    if (!std::ranges::all_of(withoutSecrets(draft.edits()),
                             [&known](const Edit &edit) { return known.contains(edit); }))
        return Error(Error::Kind::Refused, Tr::tr("Your draft holds other edits."),
                     Tr::tr("Apply or discard them first."));
    // A draft that is the change already may still have its passwords.
    if (withoutSecrets(draft.edits()) != wanted) {
        const Draft::Batch batch(draft);
        draft.clear();
        draft.restore(wanted);
    }
    return Ok();
}

} // namespace

Status draftRecovery(Draft &draft, const OpenChange &change, Direction direction)
{
    if (change.isRunning)
        return Error(Error::Kind::Conflict, change.description(), Tr::tr("Wait for it to end."));
    if (!change.marker.hasValues) {
        return Error(Error::Kind::Refused,
                     Tr::tr("The change is too large for its marker, so only its author's journal has it."),
                     Tr::tr("Ask %1 to finish it.").arg(change.marker.who));
    }
    return replaceDraft(draft,
                        direction == Direction::Finish ? change.marker.edits : journal::reversed(change.marker.edits));
}

Status draftUndo(Draft &draft, const journal::Record &change)
{
    using enum journal::Entry::State;
    if (change.state == Running)
        return Error(Error::Kind::Conflict, Tr::tr("Change %1 is still running.").arg(change.id),
                     Tr::tr("Wait for it to end."));
    if (!change.canBeUndone())
        return Error(Error::Kind::Refused, Tr::tr("Change %1 left nothing to undo.").arg(change.id));
    return replaceDraft(draft, journal::reversed(change.edits));
}

QString markdownOf(const journal::Record &change)
{
    QStringList facts{Tr::tr("Site: %1").arg(change.context)};
    if (change.id > 0) {
        facts << Tr::tr("Change %1, begun %2 by %3")
                     .arg(QString::number(change.id), change.started.toString(Qt::ISODate), change.who)
              << Tr::tr("State: %1").arg(change.stateText());
    }
    if (!change.error.isEmpty())
        facts << change.error;
    return change::toMarkdown(change.summary, facts, change.steps);
}

QString scriptOf(const journal::Record &change, const change::Runner &runner)
{
    return change::toScript(Tr::tr("%1, on %2").arg(change.summary, change.context), change.plainSteps(), runner);
}

journal::Record asRecord(const change::Plan &plan, const Connection &connection)
{
    journal::Record record;
    record.context = connection.context;
    record.summary = plan.summary;
    for (const change::Step &step : plan.steps)
        record.steps.append(withoutSecrets(change::Progress{.step = step}));
    return record;
}

} // namespace tenure::site
