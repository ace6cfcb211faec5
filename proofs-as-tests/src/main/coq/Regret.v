(* Regret of projected online gradient descent with hints, for fixed, decaying and adaptive steps. *)
From Tailbound Require Export Spaces Formulas.

Section Regret.
Context {H : Hilbert}.
Variable W : H -> Prop.

Definition convex_set : Prop := forall x y s, W x -> W y -> 0 <= s <= 1 -> W (x ⊕ s ⊙ (y ⊖ x)).
Definition diameter (D : R) : Prop := forall x y, W x -> W y -> ‖x ⊖ y‖ <= D.
Definition projects (y p : H) : Prop := W p /\ forall u, W u -> ‖y ⊖ p‖ <= ‖y ⊖ u‖.
Definition minimises (m p : H) : Prop := W p /\ forall u, W u -> m · p <= m · u.

(* A step against m of size 1/theta. At theta = 0 the step is infinite, and ends at a minimiser. *)
Definition steps (theta : R) (w m w' : H) : Prop :=
  if Req_EM_T theta 0 then minimises m w' else projects (w ⊖ / theta ⊙ m) w'.

Definition regret (loss w : nat -> H) (u : H) (T : nat) : R := sum (fun t => loss t · (w t ⊖ u)) T.

(* The hint for round t+1 arrives with the loss of round t. *)
Record learner (theta : nat -> R) (loss hint w : nat -> H) : Prop := {
  learner_start : W (w 1%nat);
  learner_hint : hint 1%nat = origin;
  learner_step t : (1 <= t)%nat -> steps (theta t) (w t) (loss t ⊖ hint t ⊕ hint (S t)) (w (S t)) }.

Definition squares (v : nat -> H) (T : nat) : R := sum (fun t => ‖v t‖ ^ 2) T.

(* eta_t = D / sqrt (2 V_t), where V_t includes round t. *)
Definition adaptive (D : R) (v : nat -> H) (t : nat) : R := sqrt 2 * sqrt (squares v t) / D.
Definition optimistic_adagrad D loss hint w := learner (adaptive D (fun t => loss t ⊖ hint t)) loss hint w.
Definition adagrad D loss w := learner (adaptive D loss) loss (fun _ => origin) w.

Lemma learner_inside theta loss hint w : learner theta loss hint w -> forall t, (1 <= t)%nat -> W (w t).
Proof.
  intros [Start _ Step] [|[|t]] Ht; [lia|easy|]. specialize (Step (S t) ltac:(lia)). unfold steps in Step.
  destruct (Req_EM_T _ _); apply Step.
Qed.

Lemma squares_nonneg v T : 0 <= squares v T.
Proof. unfold squares. sign. Qed.

Lemma inner_young theta (d y : H) : 0 < theta -> d · y <= theta * ‖y‖ ^ 2 / 2 + ‖d‖ ^ 2 / (2 * theta).
Proof.
  intros. assert (Sq : 0 <= (theta * ‖y‖ - ‖d‖) ^ 2 / (2 * theta)) by sign. pose proof (cauchy_schwarz H d y).
  replace (_ / _) with (theta * ‖y‖ ^ 2 / 2 + ‖d‖ ^ 2 / (2 * theta) - ‖d‖ * ‖y‖) in Sq by (field; lra). lra.
Qed.

(* Young's inequality at the adaptive step, spending a share k of the quadratic. The cost telescopes. *)
Lemma adaptive_young D v k t y : 0 < D -> 0 < k ->
  v (S t) · y <= k * adaptive D v (S t) * ‖y‖ ^ 2 / 2 + D ^ 2 / (2 * k) * (adaptive D v (S t) - adaptive D v t).
Proof.
  intros HD Hk. assert (Sq : forall n, adaptive D v n ^ 2 = 2 / D ^ 2 * squares v n).
  { intros. unfold adaptive, Rdiv. rewrite !Rpow_mult_distr, !sqrt_sq by (lra || apply squares_nonneg). field. lra. }
  assert (Grow : ‖v (S t)‖ ^ 2 = D ^ 2 / 2 * (adaptive D v (S t) ^ 2 - adaptive D v t ^ 2))
    by (rewrite !Sq; unfold squares; cbn [sum]; field; lra).
  assert (A0 : 0 <= adaptive D v t) by (unfold adaptive; sign). assert (A1 : 0 <= adaptive D v (S t)) by (unfold adaptive; sign).
  set (a := adaptive D v t) in *. set (b := adaptive D v (S t)) in *. clearbody a b. destruct A1 as [A1| <-].
  - eapply Rle_trans; [apply (inner_young (k * b)); sign|]. apply Rplus_le_compat_l. rewrite Grow.
    assert (Slack : 0 <= D ^ 2 * (b - a) ^ 2 / (4 * k * b)) by sign.
    apply Rminus_le, Ropp_le_cancel. rewrite Ropp_0. eapply Rle_trans; [exact Slack|]. right. field. lra.
  - assert (0 < D ^ 2) by sign. pose proof (pow2_ge_0 (‖v (S t)‖)). assert (a ^ 2 <= 0) by nra. assert (a = 0) as -> by nra.
    pose proof (cauchy_schwarz H (v (S t)) y) as C. replace (‖v (S t)‖) with 0 in C by nra. lra.
Qed.

Lemma adaptive_grows D v t : 0 < D -> 0 <= adaptive D v t <= adaptive D v (S t).
Proof.
  intros. unfold adaptive. split; [sign|]. apply Rmult_le_compat_r, Rmult_le_compat_l, sqrt_le_1_alt; [sign..|].
  unfold squares. cbn [sum]. pose proof (pow2_ge_0 (‖v (S t)‖)). lra.
Qed.

Lemma adaptive_0 D v : adaptive D v 0 = 0.
Proof. unfold adaptive, squares. simpl. rewrite sqrt_0. lra. Qed.

Hypothesis convex : convex_set.

Lemma projection_angle y p u : projects y p -> W u -> (y ⊖ p) · (u ⊖ p) <= 0.
Proof.
  intros [Hp Near] Hu. apply Rnot_lt_le. set (c := (y ⊖ p) · (u ⊖ p)). intros Hc.
  set (n := ‖u ⊖ p‖ ^ 2). assert (0 <= n) by apply pow2_ge_0. set (s := c / (c + n)).
  assert (Hs : 0 < s) by (unfold s; sign). assert (E : s * (c + n) = c) by (unfold s; field; lra).
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (Near _ (convex p u s Hp Hu ltac:(nra))))) as Far.
  replace (‖y ⊖ (p ⊕ s ⊙ (u ⊖ p))‖ ^ 2) with (‖y ⊖ p‖ ^ 2 - 2 * s * c + s ^ 2 * n) in Far by (unfold c, n; bilinear; lra).
  assert (2 * c <= s * n) by nra. nra.
Qed.

Lemma three_points theta w m w' u : 0 <= theta -> steps theta w m w' -> W u ->
  m · (w' ⊖ u) <= theta * (‖w ⊖ u‖ ^ 2 - ‖w' ⊖ u‖ ^ 2 - ‖w ⊖ w'‖ ^ 2) / 2.
Proof.
  unfold steps. intros Ht Step Hu. destruct (Req_EM_T theta 0) as [->|].
  - pose proof (proj2 Step u Hu) as M. revert M. bilinear. lra.
  - pose proof (projection_angle _ _ _ Step Hu) as A. times theta A. rewrite <- inner_scale_l in A.
    replace (theta ⊙ _) with (theta ⊙ (w ⊖ w') ⊖ m) in A by vector. revert A. bilinear. lra.
Qed.

(* The common core, at time T+1. If each hint error costs c_t against a share k of the step's quadratic,
   the unspent share remains as a credit for movement, which the look-ahead method needs. *)
Lemma regret_core theta loss hint w (c : nat -> R) k u T :
  learner theta loss hint w -> W u -> k <= 1 -> theta O = 0 -> (forall t, 0 <= theta t) ->
  (forall t y, (loss (S t) ⊖ hint (S t)) · y <= k * theta (S t) * ‖y‖ ^ 2 / 2 + c (S t)) ->
  regret loss w u (S T) <= sum (fun t => (theta t - theta (pred t)) * ‖w t ⊖ u‖ ^ 2 / 2 + c t) (S T)
    - (1 - k) / 2 * sum (fun t => theta t * ‖w t ⊖ w (S t)‖ ^ 2) T.
Proof.
  intros [_ Hint Step] Hu Hk Zero Pos Young. unfold regret.
  assert (Inv : regret loss w u T + hint (S T) · (w (S T) ⊖ u) + theta T * ‖w (S T) ⊖ u‖ ^ 2 / 2
    <= sum (fun t => (theta t - theta (pred t)) * ‖w t ⊖ u‖ ^ 2 / 2 + c t) T
       - (1 - k) / 2 * sum (fun t => theta t * ‖w t ⊖ w (S t)‖ ^ 2) T); unfold regret in *.
  { induction T as [|t IH]; cbn [sum pred]; [rewrite Hint, Zero, inner_origin_l; lra|].
    pose proof (three_points _ _ _ _ u (Pos _) (Step (S t) ltac:(lia)) Hu) as Three. specialize (Young t (w (S t) ⊖ w (S (S t)))).
    enough (loss (S t) · (w (S t) ⊖ u) + hint (S (S t)) · (w (S (S t)) ⊖ u) - hint (S t) · (w (S t) ⊖ u)
      = (loss (S t) ⊖ hint (S t) ⊕ hint (S (S t))) · (w (S (S t)) ⊖ u) + (loss (S t) ⊖ hint (S t)) · (w (S t) ⊖ w (S (S t)))) by lra.
    bilinear. lra. }
  (* The last round takes no step: Young's inequality is applied against the comparator instead. *)
  cbn [sum pred]. specialize (Young T (w (S T) ⊖ u)). unfold sub at 1 in Young. rewrite inner_add_l, inner_scale_l in Young.
  specialize (Pos (S T)). times (theta (S T) * ‖w (S T) ⊖ u‖ ^ 2) Hk. lra.
Qed.

Lemma distance_terms theta loss hint w (c : nat -> R) u D T : learner theta loss hint w -> W u -> diameter D ->
  theta O = 0 -> (forall t, theta t <= theta (S t)) ->
  sum (fun t => (theta t - theta (pred t)) * ‖w t ⊖ u‖ ^ 2 / 2 + c t) T <= theta T * D ^ 2 / 2 + sum c T.
Proof.
  intros L Hu HD Zero Grows. induction T as [|t IH]; cbn [sum pred]; [rewrite Zero; lra|]. specialize (Grows t).
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (HD _ _ (learner_inside _ _ _ _ L (S t) ltac:(lia)) Hu))) as Near.
  times (theta (S t) - theta t) Near. lra.
Qed.

Lemma adaptive_regret_core D loss hint w k u T : 0 < D -> diameter D -> optimistic_adagrad D loss hint w -> W u -> 0 < k <= 1 ->
  let errors t := loss t ⊖ hint t in
  regret loss w u (S T) <= (1 + / k) / 2 * adagrad_bound D (squares errors (S T))
    - (1 - k) / 2 * sum (fun t => adaptive D errors t * ‖w t ⊖ w (S t)‖ ^ 2) T.
Proof.
  intros D0 HD L Hu Hk errors. set (theta := adaptive D errors).
  eapply Rle_trans; [apply (regret_core theta loss hint w (fun t => D ^ 2 / (2 * k) * (theta t - theta (pred t))) k u T L Hu)|].
  - lra.
  - apply adaptive_0.
  - intros. now apply adaptive_grows.
  - intros. apply (adaptive_young D errors); lra.
  - apply Rplus_le_compat_r. eapply Rle_trans; [apply (distance_terms theta loss hint w _ u D _ L Hu HD (adaptive_0 _ _))|].
    + intros. now apply adaptive_grows.
    + rewrite sum_scale, telescope. unfold theta. rewrite adaptive_0. unfold adaptive, adagrad_bound. right. field. lra.
Qed.

Theorem optimistic_regret D loss hint w u T : 0 < D -> diameter D -> optimistic_adagrad D loss hint w -> W u ->
  regret loss w u T <= adagrad_bound D (squares (fun t => loss t ⊖ hint t) T).
Proof.
  intros D0 HD L Hu. destruct T; [unfold regret, adagrad_bound; cbn [sum]; sign|].
  pose proof (adaptive_regret_core D loss hint w 1 u T D0 HD L Hu ltac:(lra)) as R. cbv zeta in R. rewrite Rinv_1 in R. lra.
Qed.

Lemma no_hints (loss : nat -> H) T : squares (fun t => loss t ⊖ origin) T = squares loss T.
Proof. apply sum_ext. intros. do 2 f_equal. vector. Qed.

Theorem adagrad_regret D loss w u T : 0 < D -> diameter D -> adagrad D loss w -> W u ->
  regret loss w u T <= adagrad_bound D (squares loss T).
Proof.
  intros D0 HD [Start Hint Step] Hu. rewrite <- no_hints. apply (optimistic_regret D loss (fun _ => origin)); auto.
  split; auto. intros t Ht. unfold adaptive. rewrite no_hints. now apply Step.
Qed.

(* Any preset steps: the schedule is continued by 0 at time 0, where it is never used. *)
Lemma preset_regret (eta : nat -> R) loss hint w u T : (forall t, 0 < eta (S t)) -> learner (fun t => / eta t) loss hint w -> W u ->
  let theta t := match t with O => 0 | _ => / eta t end in
  learner theta loss hint w /\
  regret loss w u T <= sum (fun t => (theta t - theta (pred t)) * ‖w t ⊖ u‖ ^ 2 / 2 + eta t * ‖loss t ⊖ hint t‖ ^ 2 / 2) T.
Proof.
  intros Pos [Start Hint Step] Hu theta.
  assert (L : learner theta loss hint w) by (split; auto; intros [|t] Ht; [lia|now apply Step]).
  split; [easy|]. destruct T; [unfold regret; simpl; lra|].
  eapply Rle_trans; [apply (regret_core theta loss hint w (fun t => eta t * ‖loss t ⊖ hint t‖ ^ 2 / 2) 1 u T L Hu)|]; try easy; try lra.
  - intros [|t]; simpl; [|specialize (Pos t)]; sign.
  - intros t y. specialize (Pos t). eapply Rle_trans; [apply (inner_young (/ eta (S t))); sign|]. right. unfold theta. field. lra.
Qed.

(* A fixed step needs no bounded domain. *)
Theorem fixed_step_regret eta loss hint w u T : 0 < eta -> learner (fun _ => / eta) loss hint w -> W u ->
  regret loss w u T <= ‖w 1%nat ⊖ u‖ ^ 2 / (2 * eta) + eta * squares (fun t => loss t ⊖ hint t) T / 2.
Proof.
  intros He L Hu. eapply Rle_trans; [now apply (preset_regret (fun _ => eta) loss hint w u T)|]. unfold squares.
  induction T as [|[|t] IH]; [simpl sum; sign|cbn [sum pred]; right; field; lra|]. cbn [sum pred] in *. lra.
Qed.

Theorem preset_step_regret (eta : nat -> R) D loss hint w u T : diameter D ->
  (forall t, 0 < eta (S (S t)) <= eta (S t)) -> learner (fun t => / eta t) loss hint w -> W u -> (1 <= T)%nat ->
  regret loss w u T <= D ^ 2 / (2 * eta T) + sum (fun t => eta t * ‖loss t ⊖ hint t‖ ^ 2 / 2) T.
Proof.
  intros HD Falls L Hu HT. assert (Pos : forall t, 0 < eta (S t)) by (intros t; specialize (Falls t); lra).
  destruct (preset_regret eta loss hint w u T Pos L Hu) as [L' R]. eapply Rle_trans; [exact R|].
  eapply Rle_trans; [apply (distance_terms _ loss hint w _ u D T L' Hu HD eq_refl)|].
  - intros [|t]; [specialize (Pos O); sign|apply Rinv_le_contravar; apply Falls].
  - destruct T; [lia|]. specialize (Pos T). right. field. lra.
Qed.

(* The best eta is D / (sqrt 2 G), which gives sqrt 2 D G sqrt T. *)
Theorem decaying_step_regret eta D G loss hint w u T : 0 < eta -> diameter D -> (forall t, ‖loss t ⊖ hint t‖ <= G) ->
  learner (fun t => / (eta / sqrt (INR t))) loss hint w -> W u -> (1 <= T)%nat ->
  regret loss w u T <= (D ^ 2 / (2 * eta) + eta * G ^ 2) * sqrt (INR T).
Proof.
  intros He HD Bounded L Hu HT. set (s t := sqrt (INR t)).
  assert (Pos : forall t, 0 < s (S t)) by (intros; apply sqrt_lt_R0, lt_0_INR; lia).
  assert (Sq : forall t, s (S t) ^ 2 = s t ^ 2 + 1) by (intros; unfold s; now rewrite !sqrt_sq, S_INR by sign).
  eapply Rle_trans; [apply (preset_step_regret (fun t => eta / s t) D loss hint w u T HD); auto|].
  - intros t. pose proof (Pos t). pose proof (Pos (S t)). split; [sign|].
    apply Rmult_le_compat_l, Rinv_le_contravar, le_of_sq; try sign. rewrite (Sq (S t)). lra.
  - eapply Rle_trans; [apply Rplus_le_compat_l, (sum_le _ (fun t => eta * G ^ 2 * (s t - s (pred t))))|].
    + intros [|t] Ht; [lia|]. specialize (Pos t).
      pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (Bounded (S t)))) as B. times (eta / s (S t)) B.
      assert (I : 1 / s (S t) <= 2 * (s (S t) - s t)).
      { apply div_le; [easy|]. pose proof (pow2_ge_0 (s (S t) - s t)). specialize (Sq t). lra. }
      times (eta * G ^ 2) I. cbn [pred]. lra.
    + rewrite sum_scale, telescope. replace (s O) with 0 by (symmetry; apply sqrt_0).
      destruct T; [lia|]. specialize (Pos T). fold (s (S T)). right. field. lra.
Qed.

End Regret.
