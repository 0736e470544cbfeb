#pragma once

#include "ui/pane/SiteWidget.h"

#include <QPointer>

class QAbstractButton;
class QCheckBox;
class QLineEdit;

namespace tenure::ui {

class Label;
class ProblemBanners;

/// The tenant in the editor, as it is and as it will be.
struct ShownTenant {
    QString name;
    std::optional<tapms::Tenant> live;
    tapms::Manifest manifest;
    tapms::Spec spec;
};

/// One titled part of the tenant form. Its fields edit the draft as they are typed in.
class TenantSection : public SiteWidget
{
    Q_OBJECT

public:
    /// Shows the tenant, and takes the problems that belong here out of `problems`.
    void display(const ShownTenant &tenant, Problems &problems);

    /// Whether a Place's field is one of this section's.
    virtual bool hasField(const QString &field) const = 0;
    /// Enables those of its actions() that apply to the tenant shown, unless there is an obstacle.
    void permitCommands(const QString &obstacle);

signals:
    void fixChosen(const tenure::Fix &fix);
    /// One of its commands is about to run, so it should be in view.
    void wanted();

protected:
    using Path = std::function<QString()>;

    TenantSection(const QString &title, site::Site &site, site::Draft &draft);

    /// Makes `body` the section's content.
    void setBody(QLayout *body);
    /// Adds a command for the menus. It is enabled while `applies` holds, or always if that is null.
    void addCommand(const QString &caption, const std::function<void()> &run,
                    const std::function<bool()> &applies = {});
    /// The same for one that presses a button of the section, and applies while that is there.
    void addCommand(const QString &caption, QAbstractButton *button);

    virtual void refresh() = 0;
    /// Whether the section differs from the live tenant.
    virtual bool isEdited() const = 0;

    /// Fields that show and set the value at a path of the spec. Empty text removes the key.
    QLineEdit *textField(const QString &name, const Path &path);
    QCheckBox *flagField(const QString &caption, const Path &path);
    /// Makes a field read-only and says why, or frees it if `reason` is empty.
    static void lock(QLineEdit *field, const QString &reason);

    void write(const tapms::Manifest &manifest) { draft().setTenant(m_tenant.name, manifest); }
    const ShownTenant &tenant() const { return m_tenant; }
    /// Empty for a new tenant.
    tapms::Spec liveSpec() const { return m_tenant.live ? m_tenant.live->spec : tapms::Spec(); }

private:
    ShownTenant m_tenant;
    Label *m_title;
    Label *m_editedMark;
    ProblemBanners *m_problems;
    QList<std::pair<QPointer<QWidget>, std::function<void()>>> m_fields;
    QList<std::pair<QAction *, std::function<bool()>>> m_commands;
};

} // namespace tenure::ui
