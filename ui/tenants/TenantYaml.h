#pragma once

#include "TenantSection.h"

namespace tenure::ui {

class Banner;
class CodeEditor;

/// The drafted tenant as a manifest to edit. Text that does not parse stays here, also while another
/// tenant is shown, until it is corrected or reverted.
class TenantYaml : public QWidget
{
    Q_OBJECT

public:
    explicit TenantYaml(site::Draft &draft);

    void display(const ShownTenant &tenant);
    /// Drops typed text that is not in the draft.
    void revert();
    /// Takes in what has just been typed, and names the tenants whose text could not be.
    QStringList flush();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Typed {
        QString text;
        tapms::Manifest base; ///< What the text stood for before the typing.
    };

    void showText();
    void takeText();
    Result<tapms::Manifest> parse(const Typed &typed) const;

    site::Draft &m_draft;
    CodeEditor *m_editor;
    Banner *m_banner;
    ShownTenant m_tenant;
    std::optional<tapms::Manifest> m_meant; ///< What the text stands for; nothing if it is another tenant's.
    QMap<QString, Typed> m_unfinished;
    QTimer m_pause;
};

} // namespace tenure::ui
