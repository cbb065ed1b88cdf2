import { USER_PERMISSIONS, USER_ROLES } from "../../common/constants.js";
import * as f from "../../common/fields.js";
import { refuse, unimplemented } from "../../common/strict.js";
import { UserTargets } from "../canvas.js";
import { ClientDocument } from "./client-document.js";
import { common, ForeignDocumentField, id, image, name, number, text } from "./fields.js";

export class User extends ClientDocument {
  static documentName = "User";
  static defineSchema() {
    return {
      _id: id(),
      name: name(),
      role: number(1, { choices: Object.values(USER_ROLES) }),
      avatar: image(),
      character: new ForeignDocumentField("actors"),
      color: text(),
      hotbar: new f.ObjectField(),
      ...common(),
    };
  }

  active = false;
  targets = new UserTargets();

  get isGM() {
    return this.hasRole("ASSISTANT");
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get viewedScene() {
    return this.active ? (canvas.scene?.id ?? null) : null;
  }
  getUserLevel(user) {
    return user === this ? 3 : 0;
  }
  hasRole(role, { exact = false } = {}) {
    const wanted = USER_ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }
  hasPermission(permission) {
    return (
      this.role >= (USER_PERMISSIONS[permission] ?? unimplemented(`the permission ${permission}`)).defaultRole
    );
  }
  can(action) {
    return action in USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }
  isDesignated(test) {
    return this === game.users.getDesignatedUser(test);
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const free = Array.from({ length: 50 }, (_, at) => at + 1).find((one) => !this.hotbar[one]);
    const hotbar = { ...this.hotbar };
    delete hotbar[fromSlot];
    if (macro) hotbar[slot ?? free] = macro.id;
    else delete hotbar[slot];
    return this.update({ hotbar }, { recursive: false });
  }
}
refuse(User.prototype, "User#", "query");
