#include "Draft.h"

#include "Secrets.h"
#include "base/Assign.h"
#include "base/Merge.h"
#include "base/Tr.h"

namespace tenure::site {

Draft::Batch::~Batch()
{
    if (--m_draft.m_batches == 0 && m_draft.m_unannounced)
        m_draft.announce();
}

Draft::Draft(Site &site)
    : m_site(site), m_check(
                        [this] {
                            m_checkingRevision = m_revision;
                            return [snapshot = snapshot(), edits = m_site.isFollowed() ? edits() : QList<Edit>()] {
                                return edits.isEmpty() ? Problems() : Planner(snapshot, edits).problems();
                            };
                        },
                        [this](const Problems &problems) {
                            const bool isNews = assignIfDifferent(m_checkedRevision, m_checkingRevision);
                            if (assignIfDifferent(m_problems, problems))
                                emit problemsChanged();
                            else if (isNews && isChecked())
                                emit checked();
                        })
{
    // Against a site that is half-way through a change, the edits would seem to have faults.
    const auto recheck = [this] {
        if (!isEmpty() && !m_site.runner().isBusy())
            m_check.request();
    };
    connect(&site, &Site::changed, this, recheck);
    connect(&site.runner(), &change::Runner::finished, this, recheck);
}

QStringList Draft::editedNames(const QString &kind) const
{
    QStringList names;
    for (const Edit &edit : m_edits) {
        if (edit.target.kind == kind)
            names.append(edit.target.name);
    }
    names.removeDuplicates();
    return names;
}

QJsonValue Draft::value(const Target &target) const
{
    const QJsonValue current = snapshot().currentValue(target);
    const auto edit = m_edits.constFind(target);
    return edit == m_edits.cend() ? current : mergeThreeWays(edit->before, edit->after, current).value_or(edit->after);
}

void Draft::set(const Target &target, const QJsonValue &after)
{
    const QJsonValue current = snapshot().currentValue(target);
    const auto old = m_edits.constFind(target);
    // Typing on must not settle a clash unseen, so the edit keeps its beginning until the user chooses.
    if (isClashing(target))
        insert({target, old->before, after});
    else if (after != current)
        insert({target, current, after});
    else if (old != m_edits.cend() && after != value(target))
        discard(target);
}

bool Draft::isClashing(const Target &target) const
{
    const auto edit = m_edits.constFind(target);
    return edit != m_edits.cend() && !mergeThreeWays(edit->before, edit->after, snapshot().currentValue(target));
}

void Draft::restore(const QList<Edit> &edits)
{
    const Batch batch(*this);
    for (const Edit &edit : edits)
        insert(withSecretsFrom(edit, snapshot().currentValue(edit.target)));
}

void Draft::insert(const Edit &edit)
{
    if (landlord::isObjectsTarget(edit.target))
        m_site.startLandlord();
    // A restored or reversed edit may name a file that no pane has opened yet.
    if (change::isLocalFile(edit.target) && !snapshot().files.contains(edit.target.name))
        static_cast<void>(m_site.files().open(edit.target.name));
    if (hnc::kindOf(edit.target) != hnc::TargetKind::Other)
        m_site.startPropagation(hnc::typeOf(edit.target));
    if (yunikorn::isSettingTarget(edit.target))
        m_site.startQueues();
    if (assignIfDifferent(m_edits[edit.target], edit))
        announce();
}

Status Draft::apply(const Fix &fix)
{
    const Batch batch(*this);
    QList<Edit> merged = fix.edits;
    for (Edit &edit : merged) {
        const auto after = mergeThreeWays(edit.before, edit.after, value(edit.target));
        if (!after) {
            return Error(Error::Kind::Conflict, Tr::tr("That fix no longer fits %1.").arg(edit.target.name),
                         Tr::tr("Wait for the checks to catch up."));
        }
        edit.after = *after;
    }
    for (const Edit &edit : std::as_const(merged))
        set(edit.target, edit.after);
    return Ok();
}

void Draft::discard(const Target &target)
{
    if (m_edits.remove(target) > 0)
        announce();
}

void Draft::clear()
{
    if (!std::exchange(m_edits, {}).isEmpty())
        announce();
}

void Draft::forget(const QList<Edit> &applied)
{
    const Batch batch(*this);
    for (const Edit &edit : applied) {
        const Edit now = m_edits.value(edit.target);
        if (now == edit)
            discard(edit.target);
        else if (contains(edit.target) && now.before == edit.before)
            insert({edit.target, edit.after, now.after});
    }
}

std::optional<tapms::Spec> Draft::tenantSpec(const QString &name) const
{
    if (const tapms::Tenant *live = snapshot().tenant(name); live && !contains(tapms::tenantTarget(name)))
        return live->spec;
    const tapms::Manifest manifest = tenant(name);
    return manifest.exists() ? std::optional(manifest.spec()) : std::nullopt;
}

QStringList Draft::tenantNames() const
{
    QStringList names = snapshot().tenants->keys() + editedNames(tapms::tenantTarget({}).kind);
    names.removeDuplicates();
    return names;
}

void Draft::setTenant(const QString &name, const tapms::Manifest &manifest)
{
    set(tapms::tenantTarget(name), manifest.value());
}

void Draft::announce()
{
    m_unannounced = m_batches > 0;
    if (m_unannounced)
        return;
    ++m_revision;
    emit changed();
    m_check.request();
}

} // namespace tenure::site
