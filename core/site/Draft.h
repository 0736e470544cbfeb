#pragma once

#include "Site.h"

namespace tenure::site {

/// What the administrator wants, with the state that each edit began from. Panes edit this and nothing else.
///
/// When someone else changes a target, value() shows both changes merged. An edit stays until it is
/// discarded or a plan that holds it is verified, even if the site already shows it: a plan that stopped
/// half-way is finished by planning the same draft again.
class Draft : public QObject
{
    Q_OBJECT

public:
    /// Makes all edits during its life count as one.
    class Batch
    {
    public:
        explicit Batch(Draft &draft) : m_draft(draft) { ++m_draft.m_batches; }
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        Draft &m_draft;
    };

    explicit Draft(Site &site);

    const Snapshot &snapshot() const { return m_site.snapshot(); }
    QList<Edit> edits() const { return m_edits.values(); }
    bool isEmpty() const { return m_edits.isEmpty(); }
    bool contains(const Target &target) const { return m_edits.contains(target); }
    /// The names of the edited targets of one kind.
    QStringList editedNames(const QString &kind) const;

    /// The target as it will be: edited, or else as it is now. Null if it will not exist.
    QJsonValue value(const Target &target) const;
    /// Wants the target to be `after`. Wanting what is there now ends the edit.
    void set(const Target &target, const QJsonValue &after);
    /// Holds the edit as it is, with its own beginning.
    void insert(const Edit &edit);
    /// Holds edits that were stored without their passwords, once their targets have loaded.
    void restore(const QList<Edit> &edits);
    /// Whether someone else has changed the target in a way that does not merge with its edit.
    bool isClashing(const Target &target) const;
    /// Merges a fix's edits into the draft.
    Status apply(const Fix &fix);
    void discard(const Target &target);
    void clear();
    /// Ends these edits, now that they are applied. One that was edited further goes on from there.
    void forget(const QList<Edit> &applied);

    tapms::Manifest tenant(const QString &name) const { return tapms::Manifest(value(tapms::tenantTarget(name))); }
    /// Quicker than tenant().spec(). Nothing for a tenant that will not exist.
    std::optional<tapms::Spec> tenantSpec(const QString &name) const;
    /// The tenants on the site and those that the draft creates.
    QStringList tenantNames() const;
    void setTenant(const QString &name, const tapms::Manifest &manifest);

    /// What is wrong with the edits. While the site is followed, it follows both in the background.
    const Problems &problems() const { return m_problems; }
    /// Whether problems() has caught up with the edits.
    bool isChecked() const { return m_checkedRevision == m_revision; }

signals:
    /// The edits changed. Site::changed() tells when the values under them do.
    void changed();
    void problemsChanged();
    /// isChecked() has become true, and the problems are as before.
    void checked();

private:
    void announce();

    Site &m_site;
    QMap<Target, Edit> m_edits;
    int m_batches = 0;
    bool m_unannounced = false;
    int m_revision = 0; ///< Counts the changes of the edits.
    int m_checkingRevision = 0;
    int m_checkedRevision = 0;
    Problems m_problems;
    LatestWork<Problems> m_check;
};

} // namespace tenure::site
