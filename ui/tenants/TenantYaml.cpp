#include "TenantYaml.h"

#include "base/Tr.h"
#include "tapms/Import.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

TenantYaml::TenantYaml(site::Draft &draft)
    : m_draft(draft), m_editor(new CodeEditor(Tr::tr("Tenant YAML"), "YAML")), m_banner(new Banner)
{
    setLayout(column({Grow{m_editor}, m_banner}, 0, 0));
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    m_pause.callOnTimeout(this, &TenantYaml::takeText);
    connect(m_editor, &CodeEditor::edited, &m_pause, qOverload<>(&QTimer::start));
}

void TenantYaml::display(const ShownTenant &tenant)
{
    if (tenant.name != m_tenant.name) {
        flush();
        m_meant.reset();
    }
    m_tenant = tenant;
    if (isVisible())
        showText();
}

void TenantYaml::showEvent(QShowEvent *event)
{
    showText();
    QWidget::showEvent(event);
}

void TenantYaml::hideEvent(QHideEvent *event)
{
    flush();
    QWidget::hideEvent(event);
}

void TenantYaml::showText()
{
    const bool isUnfinished = m_unfinished.contains(m_tenant.name);
    if (m_meant && (m_pause.isActive() || m_editor->isTyping() || isUnfinished || *m_meant == m_tenant.manifest))
        return;
    const auto textOf = [this](const tapms::Manifest &manifest) {
        return toYaml(manifest.object(m_tenant.name, m_draft.snapshot().api.apiVersion()));
    };
    m_meant = isUnfinished ? m_unfinished[m_tenant.name].base : m_tenant.manifest;
    m_editor->open(m_tenant.name, isUnfinished ? m_unfinished[m_tenant.name].text : textOf(m_tenant.manifest));
    m_editor->setBaseline(m_tenant.live ? std::optional(textOf(m_tenant.live->manifest())) : std::nullopt);
    m_banner->hide();
    if (isUnfinished)
        m_pause.start();
}

Result<tapms::Manifest> TenantYaml::parse(const Typed &typed) const
{
    const auto documents = parseYaml(typed.text);
    if (!documents)
        return documents.error();
    if (documents->size() != 1)
        return Error(Error::Kind::Invalid, Tr::tr("The text must hold exactly one Tenant."));
    for (const Problem &problem : tapms::checkShape(documents->first())) {
        if (problem.isError())
            return Error(Error::Kind::Invalid,
                         Tr::tr("Line %1: %2").arg(QString::number(problem.place.line), problem.message));
    }
    const QJsonObject object = documents->first().value.toObject();
    if (object["metadata"]["name"] != m_tenant.name)
        return Error(Error::Kind::Invalid,
                     Tr::tr("metadata.name must stay %1. For another tenant, use Import.").arg(m_tenant.name));
    // Text pasted from an older version says nothing about newer fields.
    const tapms::Api &api = m_draft.snapshot().api;
    return tapms::applyObject(object["apiVersion"] == api.apiVersion() ? tapms::Manifest() : typed.base, object, api);
}

void TenantYaml::takeText()
{
    m_pause.stop();
    const Typed typed{m_editor->text(), m_meant.value_or(m_tenant.manifest)};
    const auto manifest = parse(typed);
    Status taken = statusOf(manifest);
    if (manifest) {
        m_unfinished.remove(m_tenant.name);
        m_meant = *manifest;
        // As a fix, so that it merges with what changed while the text did not parse.
        if (*manifest != typed.base)
            taken = m_draft.apply({{}, {{tapms::tenantTarget(m_tenant.name), typed.base.value(), manifest->value()}}});
    }
    if (taken) {
        m_banner->hide();
        return;
    }
    m_meant = typed.base;
    m_unfinished.insert(m_tenant.name, typed);
    m_banner->showMessage(Tone::Bad, Tr::tr("%1 This text is not in the draft yet.").arg(taken.error().summary));
    m_banner->addButton(Tr::tr("Revert Text"), [this] { revert(); });
}

void TenantYaml::revert()
{
    m_pause.stop();
    m_unfinished.remove(m_tenant.name);
    m_meant.reset();
    showText();
}

QStringList TenantYaml::flush()
{
    m_editor->flush();
    if (m_pause.isActive())
        takeText();
    return m_unfinished.keys();
}

} // namespace tenure::ui
