#include "NewClusterDialog.h"

#include "base/Tr.h"
#include "slurm/ResourcePlan.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {
namespace {

constexpr QLatin1String slurmChild("slurm");

/// Those with compute nodes in an HSM group that no Slurm cluster has.
QStringList tenantsWithoutSlurm(const site::Draft &draft)
{
    QSet<QString> served;
    for (const slurm::Cluster &cluster : draft.snapshot().slurm.value)
        served.insert(cluster.hsmGroup);
    QStringList names = draft.tenantNames();
    names.removeIf([&](const QString &name) {
        const tapms::Resource compute = draft.tenantSpec(name).value_or(tapms::Spec()).resourceOrNone("compute");
        return compute.xnames.isEmpty() || compute.groupLabel.isEmpty() ||
               served.contains(compute.groupLabel.toLower());
    });
    names.sort();
    return names;
}

} // namespace

NewClusterDialog::NewClusterDialog(site::Draft &draft, QString apiVersion, QWidget *parent)
    : QDialog(parent), m_draft(draft), m_apiVersion(std::move(apiVersion)),
      m_taken(slurm::footprintsOf(draft.snapshot().slurm, draft.edits())), m_tenant(new QComboBox),
      m_name(new QLineEdit), m_vnis(new QLineEdit), m_sssd(new QCheckBox(Tr::tr("Copy the primary Slurm's sssd.conf"))),
      m_consequences(noteLabel()), m_problems(new ProblemBanners)
{
    setWindowTitle(Tr::tr("New Slurm Cluster"));
    auto *form = new QFormLayout;
    const auto addField = [form](const QString &name, QWidget *field) {
        field->setAccessibleName(name);
        form->addRow(name, field);
    };
    addField(Tr::tr("Tenant"), m_tenant);
    addField(Tr::tr("Name"), m_name);
    const QStringList free = slurm::nextAddresses(m_taken);
    for (const QString &name : {Tr::tr("Controller's address"), Tr::tr("Backup controller's address"),
                                Tr::tr("slurmdbd's address"), Tr::tr("Backup slurmdbd's address")}) {
        m_addresses.append(new QLineEdit(free.value(m_addresses.size())));
        addField(name, m_addresses.last());
    }
    addField(Tr::tr("Slingshot VNIs"), m_vnis);
    m_vnis->setPlaceholderText(Tr::tr("None"));
    if (const auto offer = slurm::nextVnis(m_taken))
        m_vnis->setText(offer->text());
    form->addRow(QString(), m_sssd);
    m_sssd->setToolTip(Tr::tr("Without it, only root can run jobs."));
    m_sssd->setEnabled(draft.snapshot().slurm->contains(slurm::primaryName));
    m_sssd->setChecked(m_sssd->isEnabled());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_create = buttons->addButton(Tr::tr("Add to Draft"), QDialogButtonBox::AcceptRole);
    setLayout(column({form, m_problems, Stretch(), m_consequences, buttons}, 2, 1.5));
    resize(68 * gap(), 54 * gap());

    for (QLineEdit *field : m_addresses + QList{m_name, m_vnis})
        connect(field, &QLineEdit::textChanged, this, &NewClusterDialog::check);
    connect(m_tenant, &QComboBox::currentTextChanged, this, [this] {
        m_name->setText(choices().hsmGroup.toLower().left(slurm::maxNameLength));
        check();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_tenant->addItems(tenantsWithoutSlurm(draft));
    check();
}

void NewClusterDialog::chooseTenant(const QString &tenant)
{
    m_tenant->setCurrentText(tenant);
}

QString NewClusterDialog::name() const
{
    return m_name->text().trimmed();
}

slurm::NewCluster NewClusterDialog::choices() const
{
    const tapms::Spec tenant = m_draft.tenantSpec(m_tenant->currentText()).value_or(tapms::Spec());
    slurm::NewCluster cluster{.apiVersion = m_apiVersion,
                              .name = name(),
                              .ns = tenant.childNamespace(slurmChild),
                              .tenant = m_tenant->currentText(),
                              .tenantVersion = m_draft.snapshot().api.version(),
                              .hsmGroup = tenant.resourceOrNone("compute").groupLabel,
                              .vnis = m_vnis->text().trimmed(),
                              .copiesSssd = m_sssd->isChecked()};
    for (const QLineEdit *field : m_addresses)
        cluster.addresses.append(field->text().trimmed());
    return cluster;
}

void NewClusterDialog::check()
{
    const slurm::NewCluster cluster = choices();
    const slurm::Clusters &clusters = m_draft.snapshot().slurm;
    const QList<Edit> edits = cluster.edits(clusters, m_draft.edits());
    Problems problems;
    if (m_tenant->count() == 0) {
        problems.append(
            {.message = Tr::tr("No tenant without a Slurm cluster has compute nodes. Give one some first.")});
    } else if (m_taken.contains(cluster.name)) {
        problems.append({.message = Tr::tr("There is a Slurm cluster %1 already.").arg(cluster.name)});
    } else if (cluster.addresses.contains(QString())) {
        problems.append({.message = Tr::tr("Give four free addresses on the high-speed network.")});
    } else {
        problems = slurm::checkManifest(edits.first(), nullptr, {}) +
                   slurm::checkFootprints(slurm::footprintsOf(clusters, m_draft.edits() + edits), m_taken);
    }
    m_problems->setProblems(problems);
    m_create->setEnabled(problems.isEmpty());

    QStringList notes;
    if (problems.isEmpty())
        notes.append(Tr::tr("It runs in %1, with the nodes of HSM group %2.").arg(cluster.ns, cluster.hsmGroup));
    const auto range = slurm::VniRange::parse(cluster.vnis);
    if (const auto kept = range ? slurm::primaryWithout(m_taken, *range) : std::nullopt)
        notes.append(Tr::tr("The primary Slurm holds these VNIs, so its range shrinks to %1.").arg(kept->text()));
    notes.append(Tr::tr("Nothing is created until you review and apply the draft."));
    m_consequences->setText(notes.join(u' '));
}

void NewClusterDialog::accept()
{
    const slurm::NewCluster cluster = choices();
    {
        const site::Draft::Batch batch(m_draft);
        const tapms::Manifest tenant = m_draft.tenant(cluster.tenant);
        if (const QStringList children = tenant.spec().children; !children.contains(slurmChild))
            m_draft.setTenant(cluster.tenant, tenant.withList("childnamespaces", children + QStringList(slurmChild)));
        for (const Edit &edit : cluster.edits(m_draft.snapshot().slurm, m_draft.edits()))
            m_draft.set(edit.target, edit.after);
    }
    QDialog::accept();
}

} // namespace tenure::ui
