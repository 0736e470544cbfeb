#include "NamespacesSection.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "kube/Syntax.h"
#include "site/TenantChecks.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

NamespacesSection::NamespacesSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("Namespaces"), site, draft),
      m_name(textField(Tr::tr("Tenant namespace"), [] { return "tenantname"; })), m_rows(new QGridLayout),
      m_typed(new QLineEdit), m_add(new QPushButton(Tr::tr("Add Child"))), m_hint(noteLabel())
{
    m_name->setFixedWidth(32 * gap());
    m_typed->setFixedWidth(32 * gap());
    m_typed->setAccessibleName(Tr::tr("New child namespace"));
    m_typed->setPlaceholderText(Tr::tr("Suffix of a new child, such as data"));
    m_rows->setContentsMargins(gap(), 0, 0, 0);
    m_rows->setVerticalSpacing(0);
    m_rows->setColumnMinimumWidth(0, 31 * gap());
    m_rows->setColumnStretch(2, 1);
    setBody(column({row({m_name, Stretch()}), m_rows, row({m_typed, m_add, Grow{m_hint}})}, 0, 0.5));

    addCommand(Tr::tr("Add Child Namespace…"), [this] { m_typed->setFocus(); });

    connect(m_typed, &QLineEdit::textChanged, this, &NamespacesSection::checkTyped);
    connect(m_typed, &QLineEdit::returnPressed, m_add, &QPushButton::click);
    connect(m_add, &QPushButton::clicked, this, &NamespacesSection::addTyped);
}

bool NamespacesSection::hasField(const QString &field) const
{
    return field == u"tenantname" || field.startsWith("childnamespaces");
}

bool NamespacesSection::isEdited() const
{
    return tenant().spec.childNamespaces() != liveSpec().childNamespaces();
}

void NamespacesSection::refresh()
{
    const tapms::Spec &spec = tenant().spec;
    const QStringList live = liveSpec().children;
    const bool isRenamed = spec.tenantName != liveSpec().tenantName;
    lock(m_name, tenant().live && !isRenamed ? site::whyNameIsFixed(snapshot(), *tenant().live) : QString());
    if (assignIfDifferent(m_typedFor, tenant().name))
        m_typed->clear();

    QList<Child> children;
    for (const QString &suffix : live + without(spec.children, toSet(live))) {
        const hnc::Forest::Node *node = snapshot().namespaces->find(spec.childNamespace(suffix));
        Child child{suffix, spec.childNamespace(suffix), spec.children.contains(suffix), node != nullptr, {}};
        if (!child.isWanted)
            child.remark = Tr::tr("To be deleted, with all in it");
        else if (!live.contains(suffix))
            child.remark = Tr::tr("To be added");
        else if (snapshot().namespaces.hasValue() && (!node || node->terminating))
            child.remark = node ? Tr::tr("Terminating") : Tr::tr("Not there yet");
        children.append(child);
    }
    if (assignIfDifferent(m_children, children)) {
        clearLayout(m_rows);
        for (const Child &child : std::as_const(children))
            addRow(child);
    }
    checkTyped();
}

void NamespacesSection::addRow(const Child &child)
{
    auto *name = new LinkLabel;
    name->setWordWrap(false);
    name->setPieces({{child.name, child.exists ? hnc::namespaceTarget(child.name) : Target()}});
    QToolButton *toggle = child.isWanted ? iconButton("remove", Tr::tr("Remove %1").arg(child.name))
                                         : iconButton("add", Tr::tr("Keep %1").arg(child.name));
    const int line = m_rows->count() / 3;
    m_rows->addWidget(name, line, 0);
    m_rows->addWidget(toggle, line, 1);
    m_rows->addWidget(new Label(child.remark, child.isWanted ? Tone::Edited : Tone::Bad), line, 2);

    connect(name, &LinkLabel::activated, this, &TenantSection::linkActivated);
    connect(toggle, &QToolButton::clicked, this, [this, child] {
        QStringList suffixes;
        for (const Child &each : std::as_const(m_children)) {
            if (each.isWanted != (each.suffix == child.suffix))
                suffixes.append(each.suffix);
        }
        write(tenant().manifest.withList("childnamespaces", suffixes));
    });
}

void NamespacesSection::checkTyped()
{
    const tapms::Spec &spec = tenant().spec;
    const QString suffix = spec.suffixIn(m_typed->text());
    const QString name = spec.childNamespace(suffix);
    QString fault;
    if (spec.children.contains(suffix))
        fault = Tr::tr("The tenant has that child already.");
    else if (!suffix.isEmpty() && !kube::isDnsLabel(name))
        fault = Tr::tr("Use lower-case letters, digits and hyphens, 63 at most in all.");
    m_hint->setTone(fault.isEmpty() ? Tone::Neutral : Tone::Bad);
    m_hint->setText(fault.isEmpty() && !suffix.isEmpty() ? name : fault);
    m_add->setEnabled(fault.isEmpty() && !suffix.isEmpty());
}

void NamespacesSection::addTyped()
{
    const QString suffix = tenant().spec.suffixIn(m_typed->text());
    m_typed->clear();
    write(tenant().manifest.withList("childnamespaces", tenant().spec.children + QStringList{suffix}));
}

} // namespace tenure::ui
