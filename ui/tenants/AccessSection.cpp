#include "AccessSection.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "site/Access.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>

namespace tenure::ui {
namespace {

/// Scrolling the form past a combo box must not change anybody's rights.
class RoleBox : public QComboBox
{
    Q_OBJECT

protected:
    void wheelEvent(QWheelEvent *event) override { QWidget::wheelEvent(event); } // NOLINT(bugprone-parent-virtual-call)
};

} // namespace

QComboBox *makeRoleBox()
{
    auto *box = new RoleBox;
    box->setAccessibleName(Tr::tr("Administrators' role"));
    box->setFocusPolicy(Qt::StrongFocus);
    box->addItem(Tr::tr("No rights"), QString());
    box->addItem(Tr::tr("view: read, except secrets"), "view");
    box->addItem(Tr::tr("edit: change workloads"), "edit");
    box->addItem(Tr::tr("admin: edit, and grant rights"), "admin");
    return box;
}

AccessSection::AccessSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("Access"), site, draft), m_group(new Label), m_role(makeRoleBox()), m_who(noteLabel())
{
    m_who->setAccessibleName(Tr::tr("Who has access"));
    setBody(column({row({m_group, m_role, Stretch()}), m_who}, 0, 0.5));
    connect(m_role, &QComboBox::activated, this, [this] {
        const QString role = m_role->currentData().toString();
        this->draft().set(site::accessTarget(tenant().name), role.isEmpty() ? QJsonValue() : role);
    });
}

bool AccessSection::isEdited() const
{
    return draft().contains(site::accessTarget(tenant().name));
}

void AccessSection::refresh()
{
    const QString role = draft().value(site::accessTarget(tenant().name)).toString();
    m_group->setText(Tr::tr("Keycloak group %1").arg(site::adminGroupOf(tenant().spec.tenantName)));
    if (!role.isEmpty() && m_role->findData(role) < 0)
        m_role->addItem(role, role);
    m_role->setPlaceholderText(Tr::tr("Unknown"));
    m_role->setCurrentIndex(snapshot().grants.hasValue() ? std::max(0, m_role->findData(role)) : -1);
    m_role->setEnabled(snapshot().grants.hasValue());
    m_role->setToolTip(plainTip(snapshot().grants.error.text()));

    if (const QString ns = liveSpec().tenantName; assignIfDifferent(m_followed, ns)) {
        m_bindings.reset();
        if (!ns.isEmpty()) {
            m_bindings = std::make_unique<kube::Store<site::Binding>>(site().kube());
            connect(m_bindings.get(), &kube::Watcher::changed, this, &AccessSection::showBindings);
            m_bindings->start(site::Binding::resource().in(ns));
        }
    }
    showBindings();
}

void AccessSection::showBindings()
{
    m_who->setVisible(m_bindings != nullptr);
    if (!m_bindings)
        return;
    const kube::Collection<site::Binding> &bindings = m_bindings->current();
    QStringList lines;
    for (const site::Binding &binding : bindings.value) {
        for (const site::Binding::Subject &subject : binding.subjects) {
            lines.append(binding.inheritedFrom.isEmpty()
                             ? Tr::tr("%1 %2 has role %3").arg(subject.kind, subject.name, binding.role)
                             : Tr::tr("%1 %2 has role %3, inherited from %4")
                                   .arg(subject.kind, subject.name, binding.role, binding.inheritedFrom));
        }
    }
    if (!bindings.hasValue())
        lines = {bindings.isLoading() ? Tr::tr("Asking who has access…") : bindings.error.summary};
    else if (lines.isEmpty())
        lines = {Tr::tr("No role binding gives anybody rights in %1. Cluster-wide roles still apply.").arg(m_followed)};
    m_who->setText(lines.join(u'\n'));
}

} // namespace tenure::ui

#include "AccessSection.moc"
