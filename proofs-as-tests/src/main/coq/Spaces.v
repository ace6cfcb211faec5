(* Normed spaces, dual pairs, smooth norms and inner products. Sequences.v gives instances in every dimension. *)
From Coq Require Import List.
From Tailbound Require Export Powers.

Record Normed := {
  vector :> Type;
  origin : vector;
  add : vector -> vector -> vector;
  scale : R -> vector -> vector;
  norm : vector -> R;
  add_comm x y : add x y = add y x;
  add_assoc x y z : add x (add y z) = add (add x y) z;
  add_origin x : add x origin = x;
  scale_0 x : scale 0 x = origin;
  scale_1 x : scale 1 x = x;
  scale_scale a b x : scale a (scale b x) = scale (a * b) x;
  scale_add a x y : scale a (add x y) = add (scale a x) (scale a y);
  scale_plus a b x : scale (a + b) x = add (scale a x) (scale b x);
  norm_add x y : norm (add x y) <= norm x + norm y;
  norm_scale a x : norm (scale a x) = Rabs a * norm x;
  norm_definite x : norm x = 0 -> x = origin }.
Arguments origin {_}. Arguments add {_}. Arguments scale {_}. Arguments norm {_}.
Arguments norm_add {_}. Arguments norm_scale {_}. Arguments norm_definite {_}.

Definition sub {V : Normed} (x y : V) : V := add x (scale (-1) y).
Infix "⊕" := add (at level 50, left associativity).
Infix "⊖" := sub (at level 50, left associativity).
Infix "⊙" := scale (at level 41, right associativity).
Notation "‖ x ‖" := (norm x) (at level 20, x at level 99, format "‖ x ‖").

(* The tactic [vector] proves an identity of linear combinations by comparing coefficients. *)
Module Combination.
  Inductive term := Atom (i : nat) | Zero | Add (a b : term) | Scale (c : R) (a : term).

  Fixpoint coefficient (e : term) (i : nat) : R :=
    match e with
    | Atom j => if Nat.eqb j i then 1 else 0
    | Zero => 0
    | Add a b => coefficient a i + coefficient b i
    | Scale c a => c * coefficient a i
    end.

  Fixpoint agree (n : nat) (f g : nat -> R) : Prop :=
    match n with O => True | S k => f O = g O /\ agree k (fun i => f (S i)) (fun i => g (S i)) end.

  Section Meaning.
  Context {V : Normed}.

  Fixpoint value (l : list V) (e : term) : V :=
    match e with
    | Atom i => nth i l origin
    | Zero => origin
    | Add a b => value l a ⊕ value l b
    | Scale c a => c ⊙ value l a
    end.

  Fixpoint combine (l : list V) (f : nat -> R) : V :=
    match l with nil => origin | x :: k => f O ⊙ x ⊕ combine k (fun i => f (S i)) end.

  Lemma combine_zero l : combine l (fun _ => 0) = origin.
  Proof. induction l; simpl; [|rewrite IHl, scale_0, add_origin]; easy. Qed.

  Lemma normal_form l e : value l e = combine l (coefficient e).
  Proof.
    induction e as [i| |a Ha b Hb|c a Ha]; simpl.
    - revert i. induction l as [|x l IH]; intros [|i]; simpl; try easy.
      + now rewrite combine_zero, scale_1, add_origin.
      + now rewrite scale_0, add_comm, add_origin.
    - now rewrite combine_zero.
    - rewrite Ha, Hb. generalize (coefficient a) (coefficient b). clear.
      induction l as [|x l IH]; intros f g; simpl; [apply add_origin|].
      rewrite <- IH, scale_plus, <- !add_assoc. f_equal. rewrite !add_assoc. f_equal. apply add_comm.
    - rewrite Ha. generalize (coefficient a). clear. induction l as [|x l IH]; intros f; simpl.
      + rewrite <- (scale_0 V origin), scale_scale. f_equal. ring.
      + now rewrite scale_add, IH, scale_scale.
  Qed.

  Lemma sound l a b : agree (length l) (coefficient a) (coefficient b) -> value l a = value l b.
  Proof.
    rewrite !normal_form. generalize (coefficient a) (coefficient b).
    induction l; simpl; intros f g H; [easy|]. destruct H as [-> H]. f_equal. now apply IHl.
  Qed.
  End Meaning.

  Ltac index x l :=
    lazymatch l with
    | ?y :: ?k =>
      match constr:(tt) with
      | _ => let _ := constr:(ltac:(constr_eq x y; exact tt) : unit) in constr:(O)
      | _ => let i := index x k in constr:(S i)
      end
    end.
  Ltac atoms e l :=
    lazymatch e with
    | origin => l
    | ?a ⊕ ?b => let k := atoms a l in atoms b k
    | _ ⊙ ?a => atoms a l
    | _ => match constr:(tt) with _ => let _ := index e l in l | _ => constr:(e :: l) end
    end.
  Ltac quote e l :=
    lazymatch e with
    | origin => constr:(Zero)
    | ?a ⊕ ?b => let x := quote a l in let y := quote b l in constr:(Add x y)
    | ?c ⊙ ?a => let x := quote a l in constr:(Scale c x)
    | _ => let i := index e l in constr:(Atom i)
    end.
End Combination.

Ltac vector :=
  unfold sub;
  lazymatch goal with |- @eq ?T ?a ?b =>
    let l := Combination.atoms a (@nil T) in
    let l := Combination.atoms b l in
    let x := Combination.quote a l in
    let y := Combination.quote b l in
    apply (Combination.sound l x y);
    cbn [Combination.agree Combination.coefficient length Nat.eqb];
    repeat split; first [ring | field; sign | lra]
  end.

Section Norms.
Context {V : Normed}.
Implicit Types x y : V.

Lemma norm_origin : ‖@origin V‖ = 0.
Proof. rewrite <- (scale_0 V origin), norm_scale, Rabs_R0. ring. Qed.

Lemma norm_opp x : ‖-1 ⊙ x‖ = ‖x‖.
Proof. rewrite norm_scale, Rabs_left; lra. Qed.

Lemma norm_sub x y : ‖x ⊖ y‖ <= ‖x‖ + ‖y‖.
Proof. rewrite <- (norm_opp y). apply norm_add. Qed.

Lemma norm_nonneg x : 0 <= ‖x‖.
Proof. pose proof (norm_sub x x) as H. replace (x ⊖ x) with (@origin V) in H by vector. rewrite norm_origin in H. lra. Qed.

Lemma norm_sym x y : ‖x ⊖ y‖ = ‖y ⊖ x‖.
Proof. rewrite <- norm_opp. f_equal. vector. Qed.

Lemma norm_scale_pos a x : 0 <= a -> ‖a ⊙ x‖ = a * ‖x‖.
Proof. intros. now rewrite norm_scale, Rabs_pos_eq. Qed.

Lemma norm_split x y z : z = x ⊕ y -> ‖z‖ <= ‖x‖ + ‖y‖.
Proof. intros ->. apply norm_add. Qed.

Lemma norm_near x y : ‖x‖ <= ‖y‖ + ‖x ⊖ y‖.
Proof. apply norm_split. vector. Qed.

Fixpoint vsum (f : nat -> V) (n : nat) : V :=
  match n with O => origin | S k => vsum f k ⊕ f (S k) end.

Lemma vsum_ext f g n : (forall t, (1 <= t <= n)%nat -> f t = g t) -> vsum f n = vsum g n.
Proof. induction n; intros H; simpl; [easy|]. f_equal; [apply IHn; intros|]; apply H; lia. Qed.

Lemma vsum_scale c f n : vsum (fun t => c ⊙ f t) n = c ⊙ vsum f n.
Proof. induction n; simpl; [|rewrite IHn]; vector. Qed.

Definition linear (f : V -> R) : Prop :=
  (forall x y, f (x ⊕ y) = f x + f y) /\ (forall a x, f (a ⊙ x) = a * f x).

Lemma linear_origin f : linear f -> f origin = 0.
Proof. intros [_ H]. rewrite <- (scale_0 V origin), H. ring. Qed.

Lemma linear_sub f x y : linear f -> f (x ⊖ y) = f x - f y.
Proof. intros [Add Scale]. unfold sub. rewrite Add, Scale. ring. Qed.

(* A linear functional of norm at most 1. *)
Definition functional (D : V -> R) : Prop := linear D /\ forall x, Rabs (D x) <= ‖x‖.

Lemma functional_le D x : functional D -> D x <= ‖x‖.
Proof. intros [_ H]. now apply abs_le. Qed.

Lemma functional_sq D x : functional D -> D x ^ 2 <= ‖x‖ ^ 2.
Proof. intros [_ H]. rewrite <- pow2_abs. apply pow_incr. split; [sign|easy]. Qed.

Lemma functional_scale D a x : functional D -> D (a ⊙ x) = a * D x.
Proof. intros H. apply H. Qed.

Lemma functional_opp D : functional D -> functional (fun x => - D x).
Proof. intros [[Add Scale] Le]. repeat split; intros; rewrite ?Add, ?Scale, ?Rabs_Ropp; auto; ring. Qed.
End Norms.
#[export] Hint Resolve norm_nonneg : sign.

(* Hahn and Banach's conclusion. It needs choice in general, so it is proved below for duals and for smooth norms. *)
Definition norming (V : Normed) : Prop := forall x : V, exists D, functional D /\ D x = ‖x‖.

(* Iterates are primal and gradients are dual. [direction] is the paper's d. Its three laws force
   d(v) to be a unit vector for v <> 0, and leave d(0) free in the unit ball. *)
Record DualPair := {
  primal : Normed;
  dual : Normed;
  pairing : dual -> primal -> R;
  direction : dual -> primal;
  pairing_left x : linear (fun v => pairing v x);
  pairing_right v : linear (pairing v);
  holder v x : pairing v x <= ‖v‖ * ‖x‖;
  direction_norm v : ‖direction v‖ <= 1;
  direction_attains v : pairing v (direction v) = ‖v‖ }.
Arguments pairing {_}. Arguments direction {_}. Arguments holder {_}.
Arguments direction_norm {_}. Arguments direction_attains {_}.
Notation "⟨ v , x ⟩" := (pairing v x) (at level 0, format "⟨ v ,  x ⟩").

Section Pairing.
Context {B : DualPair}.
Implicit Types (u v : dual B) (x y : primal B).
Lemma pairing_add_l u v x : ⟨u ⊕ v, x⟩ = ⟨u, x⟩ + ⟨v, x⟩.
Proof. apply (pairing_left B x). Qed.
Lemma pairing_scale_l a v x : ⟨a ⊙ v, x⟩ = a * ⟨v, x⟩.
Proof. apply (pairing_left B x). Qed.
Lemma pairing_add_r v x y : ⟨v, x ⊕ y⟩ = ⟨v, x⟩ + ⟨v, y⟩.
Proof. apply pairing_right. Qed.
Lemma pairing_scale_r a v x : ⟨v, a ⊙ x⟩ = a * ⟨v, x⟩.
Proof. apply pairing_right. Qed.
Lemma pairing_sub_l u v x : ⟨u ⊖ v, x⟩ = ⟨u, x⟩ - ⟨v, x⟩.
Proof. unfold sub. rewrite pairing_add_l, pairing_scale_l. ring. Qed.
Lemma pairing_sub_r v x y : ⟨v, x ⊖ y⟩ = ⟨v, x⟩ - ⟨v, y⟩.
Proof. unfold sub. rewrite pairing_add_r, pairing_scale_r. ring. Qed.

Lemma holder_abs v x : Rabs ⟨v, x⟩ <= ‖v‖ * ‖x‖.
Proof.
  pose proof (holder v x). pose proof (holder v (-1 ⊙ x)) as N.
  rewrite pairing_scale_r, norm_opp in N. apply abs_le. lra.
Qed.

Lemma holder_unit v x : ‖x‖ <= 1 -> Rabs ⟨v, x⟩ <= ‖v‖.
Proof. intros H. times (‖v‖) H. pose proof (holder_abs v x). lra. Qed.

Lemma direction_unit v : v <> origin -> ‖direction v‖ = 1.
Proof.
  intros Hv. pose proof (holder v (direction v)) as H. rewrite direction_attains in H.
  pose proof (direction_norm v). destruct (norm_nonneg v) as [|E]; [nra|].
  now destruct Hv; apply norm_definite.
Qed.

Lemma pairing_functional x : ‖x‖ <= 1 -> functional (fun v : dual B => ⟨v, x⟩).
Proof. split; [apply pairing_left|intros; now apply holder_unit]. Qed.

Theorem dual_norming : norming (dual B).
Proof. intros v. exists (fun u => ⟨u, direction v⟩). split; [apply pairing_functional, direction_norm|apply direction_attains]. Qed.
End Pairing.
#[export] Hint Rewrite @pairing_add_l @pairing_scale_l @pairing_add_r @pairing_scale_r
  @pairing_sub_l @pairing_sub_r : pairing.

(* The paper's (7). [N x] is the gradient of the norm at x, a linear functional of norm at most 1
   that attains the norm of x. The gradient of the r-th power is then r |x|^(r-1) N x. *)
Record smooth_with {V : Normed} (N : V -> V -> R) (r C : R) : Prop := {
  smooth_constant : 1 <= C;
  smooth_linear x : linear (N x);
  smooth_bounded x y : Rabs (N x y) <= ‖y‖;
  smooth_attains x : N x x = ‖x‖;
  smooth_expansion x y : pw (‖x ⊕ y‖) r <= pw (‖x‖) r + r * pw (‖x‖) (r - 1) * N x y + C * pw (‖y‖) r }.

Definition smooth (V : Normed) (r C : R) : Prop := exists N : V -> V -> R, smooth_with N r C.

Lemma smooth_ge_1 {V r C} : smooth V r C -> 1 <= C.
Proof. intros [N H]. apply H. Qed.

Lemma smooth_functional {V : Normed} {N : V -> V -> R} {r C} : smooth_with N r C -> forall x, functional (N x).
Proof. intros H x. split; apply H. Qed.

Theorem smooth_norming {V r C} : smooth V r C -> norming V.
Proof. intros [N H] x. exists (N x). split; [apply (smooth_functional H)|apply H]. Qed.

Lemma smooth_square {V : Normed} {N : V -> V -> R} {C} : smooth_with N 2 C ->
  forall x y, ‖x ⊕ y‖ ^ 2 <= ‖x‖ ^ 2 + 2 * ‖x‖ * N x y + C * ‖y‖ ^ 2.
Proof.
  intros H x y. pose proof (smooth_expansion _ _ _ H x y) as E.
  replace (2 - 1) with 1 in E by ring. now rewrite !pw_2, pw_1 in E by sign.
Qed.

Lemma dual_smooth (B : DualPair) C : 1 <= C ->
  (forall x y : dual B, ‖x ⊕ y‖ ^ 2 <= ‖x‖ ^ 2 + 2 * ‖x‖ * ⟨y, direction x⟩ + C * ‖y‖ ^ 2) ->
  smooth (dual B) 2 C.
Proof.
  intros HC H. exists (fun x y => ⟨y, direction x⟩). split; intros.
  - easy.
  - apply pairing_left.
  - apply holder_unit, direction_norm.
  - apply direction_attains.
  - replace (2 - 1) with 1 by ring. rewrite !pw_2, pw_1 by sign. apply H.
Qed.

(* No proof needs completeness, so "Hilbert" below means any real inner-product space. *)
Record Hilbert := {
  hilbert :> Normed;
  inner : hilbert -> hilbert -> R;
  inner_sym x y : inner x y = inner y x;
  inner_linear x : linear (inner x);
  inner_self x : ‖x‖ ^ 2 = inner x x }.
Arguments inner {_}. Arguments inner_sym {_}. Arguments inner_self {_}.
Infix "·" := inner (at level 39, no associativity).

Section Inner.
Context {H : Hilbert}.
Implicit Types x y z : H.
Lemma inner_add_r x y z : x · (y ⊕ z) = x · y + x · z.
Proof. apply inner_linear. Qed.
Lemma inner_scale_r a x y : x · (a ⊙ y) = a * x · y.
Proof. apply inner_linear. Qed.
Lemma inner_origin_r x : x · origin = 0.
Proof. apply linear_origin, inner_linear. Qed.
Lemma inner_add_l x y z : (y ⊕ z) · x = y · x + z · x.
Proof. rewrite !(inner_sym _ x). apply inner_add_r. Qed.
Lemma inner_scale_l a x y : (a ⊙ y) · x = a * y · x.
Proof. rewrite !(inner_sym _ x). apply inner_scale_r. Qed.
Lemma inner_origin_l x : origin · x = 0.
Proof. rewrite inner_sym. apply inner_origin_r. Qed.
End Inner.
#[export] Hint Rewrite @inner_add_r @inner_scale_r @inner_origin_r @inner_add_l @inner_scale_l @inner_origin_l : inner.

(* [bilinear] expands squares and inner products in the goal, and writes each pair in one order. *)
Ltac bilinear :=
  rewrite ?inner_self; unfold sub; autorewrite with inner;
  repeat match goal with |- context [?x · ?y] =>
    tryif constr_eq x y then fail else
    match goal with |- context [y · x] => rewrite (inner_sym y x) end
  end.

Section SelfDual.
Variable H : Hilbert.

Lemma cauchy_schwarz (x y : H) : x · y <= ‖x‖ * ‖y‖.
Proof.
  assert (E : ‖x ⊕ y‖ ^ 2 = ‖x‖ ^ 2 + 2 * x · y + ‖y‖ ^ 2) by (bilinear; lra).
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (norm_add x y))). lra.
Qed.

(* At the origin this is the origin, whatever the value of /0. *)
Definition normalise (v : H) : H := / ‖v‖ ⊙ v.

Lemma normalise_origin v : 0 = ‖v‖ -> normalise v = origin.
Proof. intros E. rewrite (norm_definite v) by easy. unfold normalise. vector. Qed.

Lemma normalise_norm v : ‖normalise v‖ <= 1.
Proof.
  destruct (norm_nonneg v); [|rewrite normalise_origin, norm_origin; lra].
  unfold normalise. rewrite norm_scale_pos, Rinv_l by sign. lra.
Qed.

Lemma normalise_inner v y : ‖v‖ * y · normalise v = y · v.
Proof.
  unfold normalise. rewrite inner_scale_r. destruct (norm_nonneg v); [field; lra|].
  rewrite (norm_definite v), inner_origin_r by easy. ring.
Qed.

Lemma normalise_attains v : v · normalise v = ‖v‖.
Proof.
  pose proof (normalise_inner v v) as E. rewrite <- inner_self in E.
  destruct (norm_nonneg v); [nra|]. now rewrite normalise_origin, inner_origin_r.
Qed.

Definition self_dual : DualPair :=
  Build_DualPair H H inner normalise (fun x => conj (inner_add_l x) (fun a => inner_scale_l a x))
    (inner_linear H) cauchy_schwarz normalise_norm normalise_attains.

Theorem hilbert_smooth : smooth H 2 1.
Proof.
  apply (dual_smooth self_dual); [lra|]. intros x y. cbn [self_dual dual pairing direction] in *.
  rewrite Rmult_assoc, normalise_inner. bilinear. lra.
Qed.
End SelfDual.
