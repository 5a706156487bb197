import { useId, type ReactNode } from 'react';

interface FieldProps<Value> {
  readonly label: string;
  /** A line of explanation under the label. */
  readonly note?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Option> extends FieldProps<Option> {
  readonly options: readonly Option[];
  readonly nameOf: (option: Option) => ReactNode;
}

/** A setting with a few options, side by side. */
export function Choice<Option>(props: ChoiceProps<Option>): ReactNode {
  const { label, note, options, nameOf, value, onChange } = props;
  const id = useId();
  return (
    <div className="mw-choice" role="radiogroup" {...labelledBy(id, note)}>
      <span id={id}>{label}</span>
      <div className="mw-segments">
        {options.map((option, index) => (
          <label key={index}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
      <Note id={id} note={note} />
    </div>
  );
}

/** A setting that is on or off. Its whole row can be pressed. */
export function Switch({ label, note, value, onChange }: FieldProps<boolean>): ReactNode {
  const id = useId();
  return (
    <label className="mw-choice">
      <span id={id}>{label}</span>
      <input
        type="checkbox"
        role="switch"
        className="mw-switch"
        checked={value}
        onChange={() => onChange(!value)}
        {...labelledBy(id, note)}
      />
      <Note id={id} note={note} />
    </label>
  );
}

const labelledBy = (id: string, note?: string) => ({
  'aria-labelledby': id,
  'aria-describedby': note && `${id}-note`,
});

const Note = ({ id, note }: { readonly id: string; readonly note?: string }): ReactNode =>
  note && (
    <span id={`${id}-note`} className="mw-note">
      {note}
    </span>
  );

/** A setting with many options, in a list that drops down. */
export function Select<Option>(props: ChoiceProps<Option>): ReactNode {
  const { label, options, nameOf, value, onChange } = props;
  const id = useId();
  return (
    <div className="mw-choice">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        className="mw-input mw-select"
        value={options.indexOf(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex])}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
