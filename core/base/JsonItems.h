#pragma once

#include "Json.h"

namespace tenure {

/// Reads a JSON document with one long list as its bytes arrive, and keeps only a few items at a time.
/// JsonFold says what becomes of them. One thread at a time may use it.
class JsonItems
{
public:
    /// For one item, and for all that is outside the list.
    static constexpr qsizetype maxPieceSize = 16 << 20;

    /// `member` names the list in the outermost object. It is empty where the document is the list.
    explicit JsonItems(const QByteArray &member);
    virtual ~JsonItems() = default;
    Q_DISABLE_COPY_MOVE(JsonItems)

    /// The document may be cut anywhere.
    void feed(QByteArrayView bytes);
    /// Once all is fed: the document with its list empty, or why it cannot be read.
    Result<JsonText> rest() const;
    /// Forgets all that it was fed.
    void restart();

private:
    virtual void add(JsonView item) = 0;
    virtual void forget() = 0;

    bool opensList() const;
    void readPending(bool isLast);
    void checkSize();

    struct Progress {
        QByteArray outside;
        QByteArray pending; ///< "[" and the items that have not been read.
        int depth = 0;
        bool isInList = false;
        bool isPastList = false;
        bool isInString = false;
        bool isEscaped = false;
        bool owesItem = false; ///< A comma came last.
        std::optional<Error> failure;
    };

    QByteArray m_key;
    Progress m_at;
};

/// Adds each item of the list to a value.
template <typename T>
class JsonFold : public JsonItems
{
public:
    using Add = std::function<void(JsonView item, T &value)>;

    JsonFold(const QByteArray &member, Add add, T start = {})
        : JsonItems(member), m_add(std::move(add)), m_start(start), m_value(std::move(start))
    {
    }

    T take() { return std::move(m_value); }

private:
    void add(JsonView item) override { m_add(item, m_value); }
    void forget() override { m_value = m_start; }

    Add m_add;
    T m_start;
    T m_value;
};

} // namespace tenure
