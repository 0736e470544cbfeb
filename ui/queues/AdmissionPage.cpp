#include "AdmissionPage.h"

#include "LiveField.h"
#include "base/Tr.h"
#include "kube/Syntax.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "yunikorn/Admission.h"

#include <QCheckBox>
#include <QFormLayout>

namespace tenure::ui {

namespace {

void addSettingRow(QFormLayout *form, const QString &title, QWidget *field, QWidget *help)
{
    auto *caption = new Label(title);
    caption->setMinimumWidth(22 * gap());
    form->addRow(caption, column({field, help}, 0, 0.25));
}

} // namespace

AdmissionPage::AdmissionPage(QueueDocument &document) : m_document(document)
{
    QWidget *content =
        widgetWith(column({makeDefaultQueue(), makeKeys(Tr::tr("Which pods"), "admissionController.filtering."),
                           makeKeys(Tr::tr("Whose pods"), "admissionController.accessControl."), Stretch()},
                          2, 2));
    content->setMaximumWidth(110 * gap());
    m_state = new EmptyState(scrolling(widgetWith(row({Grow{content}, new QWidget}))));
    setLayout(column({m_state}));
}

QWidget *AdmissionPage::makeDefaultQueue()
{
    using yunikorn::defaultQueueKey;
    auto *toggle = new QCheckBox(Tr::tr("Label pods that name no queue"));
    toggle->setAccessibleName(toggle->text());
    auto *name = new LiveField(Tr::tr("Default queue"), {}, LiveField::Commit::WhenDone);
    Label *effect = noteLabel();
    connect(toggle, &QCheckBox::clicked, this,
            [this](bool isOn) { m_document.setSetting(defaultQueueKey, isOn ? "root.default" : ""); });
    connect(name, &LiveField::committed, this,
            [this](const QString &text) { m_document.setSetting(defaultQueueKey, text.trimmed()); });
    m_refreshers.append([this, toggle, name, effect] {
        const yunikorn::Release release = m_document.settings().release;
        const QString stamp = yunikorn::Admission(m_document.settings()).stampedQueue();
        toggle->setEnabled(release.stampsDefaultQueue());
        toggle->setChecked(!stamp.isEmpty());
        name->setEnabled(!stamp.isEmpty());
        name->showValue(stamp);
        if (!release.stampsDefaultQueue()) {
            effect->setText(Tr::tr("YuniKorn %1 has no such setting; only 1.3.0 to 1.5.1 do. To have a default queue, "
                                   "end the placement rules with a fixed rule.")
                                .arg(release.text()));
        } else if (stamp.isEmpty()) {
            effect->setText(
                Tr::tr("On YuniKorn %1, such a pod still asks for %2.").arg(release.text(), release.impliedQueue()));
        } else {
            effect->setText(Tr::tr("A provided rule cannot tell this label from a pod's own choice."));
        }
    });
    QFormLayout *form = alignedForm();
    form->addRow(new Label, toggle);
    addSettingRow(form, Tr::tr("Queue"), name, effect);
    return widgetWith(column({headingLabel(Tr::tr("Default queue")), form}));
}

QWidget *AdmissionPage::makeKeys(const QString &heading, const QString &prefix)
{
    using yunikorn::AdmissionKey;
    QFormLayout *form = alignedForm();
    for (const AdmissionKey &each : AdmissionKey::all()) {
        if (!each.key.startsWith(prefix))
            continue;
        const auto value = [this, each] { return m_document.settings().values.value(each.key, each.fallback); };
        const auto set = [this, key = each.key](const QString &text) { m_document.setSetting(key, text); };
        QWidget *control = nullptr;
        if (each.type == AdmissionKey::Type::Flag) {
            auto *box = new QCheckBox(each.title);
            box->setAccessibleName(each.title);
            connect(box, &QCheckBox::clicked, this, [set](bool isOn) { set(isOn ? "true" : "false"); });
            m_refreshers.append([box, value, usual = each.fallback == u"true"] {
                box->setChecked(kube::parseTruth(value()).value_or(usual));
            });
            control = box;
        } else {
            auto *field = new LiveField(each.title, Tr::tr("regular expressions, with commas"));
            connect(field, &LiveField::committed, this, set);
            m_refreshers.append([field, value] { field->showValue(value()); });
            control = field;
        }
        control->setToolTip(each.key);
        addSettingRow(form, each.type == AdmissionKey::Type::Flag ? QString() : each.title, control,
                      noteLabel(each.help));
    }
    return widgetWith(column({headingLabel(heading), form}));
}

void AdmissionPage::refresh()
{
    if (m_document.isBare()) {
        m_state->showMessage(Tr::tr("This file has only queues"),
                             Tr::tr("The admission controller's settings are other keys of the ConfigMap %1.")
                                 .arg(yunikorn::configsName));
        return;
    }
    m_state->showContent();
    for (const auto &show : std::as_const(m_refreshers))
        show();
}

} // namespace tenure::ui
