import { expandObject, getProperty, mergeObject } from "../../common/utils.js";
import { ApplicationV2 } from "./application.js";
import { askForImage } from "./document-dialogs.js";
import { FormDataExtended } from "./form-data.js";

async function editImage(event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const path = await askForImage(getProperty(this.document._source, target.dataset.edit));
  if (!path) return;
  target.setAttribute("src", path);
  if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function saveForm(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData),
    options,
  );
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage },
    form: { handler: saveForm, submitOnChange: false, closeOnSubmit: false },
  };

  _initializeApplicationOptions(given) {
    if (!given.document) throw new Error("Construct a document sheet with new Sheet({ document }).");
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    const { documentName, type, name } = this.document;
    return `${this.document.system ? game.i18n.localize(`TYPES.${documentName}.${type}`) : documentName}: ${name}`;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { ...options.window, title: this.title };
  }
  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }
  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }
  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
    else if (this.form && this._processFormData === DocumentSheetV2.prototype._processFormData)
      this.#checkNames();
  }
  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }
  _onChangeForm(config, event) {
    if (event.target.matches("secret-block")) return this._onRevealSecret(event);
    return super._onChangeForm(config, event);
  }
  /** Only an editor's name says which field holds the secret. */
  _onRevealSecret({ target }) {
    const name = target.closest("prose-mirror")?.name;
    if (name) this.document.update({ [name]: target.toggleRevealed(getProperty(this.document, name)) });
  }
  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.disabled = disabled;
    for (const image of this.element.querySelectorAll("img[data-edit]"))
      image.classList.toggle("disabled", disabled);
  }

  // A sheet that reshapes its own form data is checked only when it submits.
  #checkNames() {
    if (
      this._prepareSubmitData !== DocumentSheetV2.prototype._prepareSubmitData ||
      this.options.form.handler !== saveForm
    )
      return;
    const { schema, system } = this.document;
    for (const name of Object.keys(new FormDataExtended(this.form).object)) {
      const field =
        name.startsWith("system.") && system.schema
          ? system.schema.getField(name.slice(7))
          : schema.getField(name);
      if (!field)
        throw new Error(`${this.constructor.name} has the form field "${name}", which is not in the schema.`);
    }
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }
  _prepareSubmitData(event, form, formData, updateData) {
    const data = mergeObject(this._processFormData(event, form, formData), updateData);
    return this.document._cleanChanges(data);
  }
  async _processSubmitData(event, form, submitData, options) {
    await this.document.update(submitData, options);
  }
}
