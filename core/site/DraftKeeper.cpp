#include "DraftKeeper.h"

#include "Secrets.h"

#include <QUuid>

namespace tenure::site {

DraftKeeper::DraftKeeper(Site &site, Draft &draft)
    : m_site(site), m_draft(draft), m_owner(QUuid::createUuid().toString(QUuid::Id128))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    m_pause.callOnTimeout(this, &DraftKeeper::save);
    connect(&draft, &Draft::changed, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&site, &Site::changed, this, &DraftKeeper::restoreOnceLoaded);
}

DraftKeeper::~DraftKeeper()
{
    const QSignalBlocker quiet(this);
    if (m_pause.isActive())
        save();
}

void DraftKeeper::restoreOnceLoaded()
{
    // Passwords come back from the objects that hold them, so those must be there first.
    const Snapshot &snapshot = m_site.snapshot();
    const auto isOutOfReach = [](const Availability &store) {
        return store.isLoading() || store.state == Availability::State::Failed;
    };
    if (m_hasLooked || isOutOfReach(snapshot.tenants) || isOutOfReach(snapshot.slurm))
        return;
    m_hasLooked = true;

    const auto journal = m_site.changes().journal();
    const auto drafts = journal ? (*journal)->drafts() : journal.error();
    if (!drafts) {
        emit failed(drafts.error());
        return;
    }
    int count = 0;
    for (auto saved = drafts->begin(); saved != drafts->end(); ++saved) {
        // One that edits what this draft does already is left for a later start.
        const bool overlaps =
            std::ranges::any_of(saved.value(), [this](const Edit &edit) { return m_draft.contains(edit.target); });
        const auto abandoned = overlaps ? nullptr : (*journal)->lock(saved.key());
        if (!abandoned)
            continue;
        m_draft.restore(saved.value());
        count += int(saved->size());
        save();
        if (!m_hasFailed)
            static_cast<void>((*journal)->saveDraft(saved.key(), {}));
    }
    if (count > 0)
        emit restored(count);
}

void DraftKeeper::save()
{
    m_pause.stop();
    const auto journal = m_site.changes().journal();
    if (journal && !m_lock)
        m_lock = (*journal)->lock(m_owner);
    const Status saved = journal ? (*journal)->saveDraft(m_owner, withoutSecrets(m_draft.edits())) : journal.error();
    if (!std::exchange(m_hasFailed, !saved) && !saved)
        emit failed(saved.error());
}

} // namespace tenure::site
