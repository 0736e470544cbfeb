#include "QueueForm.h"

#include "base/Tr.h"
#include "ui/pane/InputLock.h"
#include "ui/widgets/Layouts.h"
#include "yunikorn/Acl.h"
#include "yunikorn/Bounds.h"

namespace tenure::ui {

QueueForm::QueueForm(QueueDocument &document)
    : m_document(document), m_title(titleLabel()), m_summary(noteLabel()), m_identity(new YamlForm(document, {})),
      m_resources(new YamlForm(document, {})), m_access(new YamlForm(document, {})), m_submitters(noteLabel()),
      m_administrators(noteLabel()), m_properties(new YamlForm(document, {})),
      m_template(new YamlForm(document, Tr::tr("Template"))), m_limits(new LimitsSection(document)),
      m_probe(new LimitProbe(document))
{
    m_name = m_identity->addText(Tr::tr("Name"), {"name"}, {}, LiveField::Commit::WhenDone);
    m_name->setAccessibleName(Tr::tr("Queue name"));
    m_identity->addFlag(Tr::tr("Parent: holds queues, not pods"), {"parent"});
    for (YamlForm *form : {m_resources, m_template}) {
        const YamlPath below = form == m_template ? YamlPath{"childtemplate"} : YamlPath();
        form->addResources(Tr::tr("Guaranteed"), below + YamlPath{"resources", "guaranteed"}, Tr::tr("none"));
        form->addResources(Tr::tr("Maximum"), below + YamlPath{"resources", "max"}, Tr::tr("no limit"));
    }
    m_template->addCount(Tr::tr("Applications"), {"childtemplate", "maxapplications"});
    m_template->addProperties(Tr::tr("Properties"), {"childtemplate", "properties"});
    m_properties->addCount(Tr::tr("Applications"), {"maxapplications"});
    m_properties->addProperties(Tr::tr("Properties"), {"properties"});
    const QString aclForm = Tr::tr("user,user group,group   or *");
    m_access->addText(Tr::tr("Submit ACL"), {"submitacl"}, aclForm);
    m_access->addNote(m_submitters);
    m_access->addText(Tr::tr("Admin ACL"), {"adminacl"}, aclForm);
    m_access->addNote(m_administrators);

    m_sections = {{m_identity, m_identity}, {m_resources, m_resources}, {m_properties, m_properties}};
    m_sections[m_access] = widgetWith(column({headingLabel(Tr::tr("Access")), m_access}));
    m_sections[m_template] = widgetWith(column(
        {headingLabel(Tr::tr("Child template")),
         noteLabel(Tr::tr("Each leaf that a rule creates below this queue starts with these settings.")), m_template}));
    setLayout(column({column({m_title, m_summary}, 0, 0.25), column({m_identity, m_resources, m_properties}, 0, 0.75),
                      m_limits, m_probe, m_sections[m_access], m_sections[m_template], Stretch()},
                     2, 2));
}

void QueueForm::display(const QList<const yunikorn::Queue *> &along)
{
    using namespace yunikorn;
    const Partition &partition = *m_document.partition();
    const Queue &queue = *along.last();
    const YamlPath base = pathOf(partition, along);
    const bool isRoot = along.size() == 1;
    const bool isWritten = queue.index >= 0;

    const InputLock lock({m_identity, m_resources, m_properties, m_limits, m_access, m_template},
                         m_document.whyLocked());
    m_title->setText(queue.path);
    const Resources max = isZero(queue.own.max.values) ? Resources() : queue.own.max.values;
    m_summary->setText(
        isWritten ? Bound{.max = max, .maxApplications = queue.own.maxApplications.value}.description()
                  : Tr::tr("The file has no root queue, so YuniKorn adds this one, which can have only limits."));
    for (auto it = m_sections.cbegin(); it != m_sections.cend(); ++it) {
        YamlForm *form = it.key();
        const bool isRuledOut = (isRoot && (form == m_identity || form == m_resources)) ||
                                (form == m_template && queue.isLeaf() && queue.childTemplate->isEmpty());
        it.value()->setVisible(isWritten && !isRuledOut);
        form->display(base);
    }
    m_submitters->setText(Acl::parse(queue.submitAcl.value).description());
    m_administrators->setText(Acl::parse(queue.adminAcl.value).description());
    const bool arePartitions = isRoot && (partition.rootTakesLimits || !isWritten);
    m_limits->display((arePartitions ? pathOf(partition) : base) + YamlPath{"limits"},
                      arePartitions ? partition.limits : queue.limits);
    m_probe->display(queue.path);
}

QAction *QueueForm::addLimitCommand() const
{
    return m_limits->addCommand();
}

void QueueForm::editName()
{
    focusAndScrollTo(m_name);
    m_name->selectAll();
}

} // namespace tenure::ui
