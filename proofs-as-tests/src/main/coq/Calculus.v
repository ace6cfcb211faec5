(* Inequalities in one real variable that come from the mean value theorem. *)
From Coquelicot Require Import Coquelicot.
From Tailbound Require Import Sums.

Lemma rises (f f' : R -> R) a b : a <= b ->
  (forall x, a <= x <= b -> is_derive f x (f' x)) -> (forall x, a <= x <= b -> 0 <= f' x) -> f a <= f b.
Proof.
  intros [Hab| ->] D P; [|lra].
  destruct (MVT_cor2 f f' a b Hab) as (c & E & Hc); [intros; now apply is_derive_Reals, D|].
  specialize (P c ltac:(lra)). nra.
Qed.

(* Integrates a bound on the derivative that is a polynomial of degree 2. *)
Lemma integrate_upper (f f' : R -> R) a b c s : 0 <= s ->
  (forall t, derivable_pt_lim f t (f' t)) -> (forall t, 0 <= t <= s -> f' t <= a + b * t + c * t ^ 2) ->
  f s <= f 0 + a * s + b * s ^ 2 / 2 + c * s ^ 3 / 3.
Proof.
  intros Hs D H. set (P t := a * t + b * t ^ 2 / 2 + c * t ^ 3 / 3).
  enough (P 0 - f 0 <= P s - f s) by (unfold P in *; lra).
  apply (rises (fun t => P t - f t) (fun t => a + b * t + c * t ^ 2 - f' t)); [easy| |].
  - intros t _. apply (is_derive_minus P f); [|now apply is_derive_Reals]. unfold P. auto_derive; [easy|field].
  - intros t Ht. specialize (H t Ht). lra.
Qed.

Lemma integrate_abs (f f' : R -> R) a b b' c s : 0 <= s ->
  (forall t, derivable_pt_lim f t (f' t)) ->
  (forall t, 0 <= t <= s -> Rabs (f' t - a - b * t) <= b' * t + c * t ^ 2) ->
  Rabs (f s - f 0 - a * s - b * s ^ 2 / 2) <= b' * s ^ 2 / 2 + c * s ^ 3 / 3.
Proof.
  intros Hs D H. apply abs_le. split.
  - enough (- f s <= - f 0 + - a * s + (b' - b) * s ^ 2 / 2 + c * s ^ 3 / 3) by lra.
    apply (integrate_upper (fun t => - f t) (fun t => - f' t)); [easy|intros; now apply derivable_pt_lim_opp|].
    intros t Ht. apply H, abs_le in Ht. lra.
  - enough (f s <= f 0 + a * s + (b' + b) * s ^ 2 / 2 + c * s ^ 3 / 3) by lra.
    apply (integrate_upper f f'); [easy..|]. intros t Ht. apply H, abs_le in Ht. lra.
Qed.

(* [grows_from_0 f f' x] leaves two goals: 0 <= f' on [0,x], and the original one given f 0 <= f x. *)
Ltac grows_from_0 f f' x :=
  let G := fresh "G" in
  assert (G : f 0 <= f x);
  [ apply (rises f f' 0 x); [lra|intros; auto_derive; [easy|unfold Rminus; field]|]
  | cbv beta in G; rewrite ?Rmult_0_l, ?Ropp_0, ?exp_0 in G ].

(* What is left of exp after its tangent at 0. *)
Definition excess (x : R) : R := exp x - 1 - x.

Lemma excess_nonneg x : 0 <= excess x.
Proof. pose proof (exp_ineq1_le x). unfold excess. lra. Qed.
#[export] Hint Resolve excess_nonneg : sign.

Lemma excess_cubic a b : a <= b -> excess a - a ^ 2 / 2 <= excess b - b ^ 2 / 2.
Proof.
  intros H. apply (rises (fun x => excess x - x ^ 2 / 2) excess); [easy| |intros; sign].
  intros. unfold excess. auto_derive; [easy|field].
Qed.

Lemma excess_lower x : 0 <= x -> x ^ 2 / 2 <= excess x.
Proof. intros H. apply excess_cubic in H. unfold excess in *. rewrite exp_0 in H. lra. Qed.

(* excess x / x^2 increases on the whole line. *)
Lemma excess_ratio u v : u <= v -> v ^ 2 * excess u <= u ^ 2 * excess v.
Proof.
  intros H. unfold excess.
  grows_from_0 (fun t => u ^ 2 * (exp (t * v) - 1 - t * v) - v ^ 2 * (exp (t * u) - 1 - t * u))
    (fun t => u ^ 2 * v * (exp (t * v) - 1) - v ^ 2 * u * (exp (t * u) - 1)) 1; [|rewrite !Rmult_1_l in G; lra].
  intros s Hs.
  grows_from_0 (fun t => u ^ 2 * v * (exp (t * v) - 1) - v ^ 2 * u * (exp (t * u) - 1))
    (fun t => u ^ 2 * v ^ 2 * (exp (t * v) - exp (t * u))) s; [|lra].
  intros t Ht. assert (exp (t * u) <= exp (t * v)) by (apply exp_le; nra). sign.
Qed.

Lemma excess_scaled y b l : 0 < b -> 0 <= l -> y <= b -> excess (l * y) <= excess (l * b) / b ^ 2 * y ^ 2.
Proof.
  intros Hb [Hl| <-] Hy; [|unfold excess; rewrite !Rmult_0_l, exp_0; lra].
  apply Rmult_le_reg_l with ((l * b) ^ 2); [sign|].
  eapply Rle_trans; [apply excess_ratio; nra|]. right. field. lra.
Qed.

Lemma sinh_le_cosh x : 0 <= x -> 0 <= sinh x <= x * cosh x.
Proof.
  intros H. unfold sinh, cosh. split; [pose proof (exp_le (- x) x); lra|].
  grows_from_0 (fun t => t * (exp t + exp (- t)) - (exp t - exp (- t))) (fun t => t * (exp t - exp (- t))) x; [|lra].
  intros t Ht. assert (exp (- t) <= exp t) by (apply exp_le; lra). sign.
Qed.

(* Hoeffding's lemma for a symmetric range: exp lies below its chord, and cosh c <= exp (c^2/2). *)
Lemma exp_chord c y : 0 < c -> - c <= y <= c -> exp y <= exp (c ^ 2 / 2) + sinh c / c * y.
Proof.
  intros Hc Hy. assert (Cosh : cosh c <= exp (c ^ 2 / 2)).
  { assert (G : 0 ^ 2 / 2 - ln (cosh 0) <= c ^ 2 / 2 - ln (cosh c)).
    { apply (rises (fun t => t ^ 2 / 2 - ln (cosh t)) (fun t => (t * cosh t - sinh t) / cosh t)); [lra| |]; intros t Ht.
      - assert (0 < cosh t) by (unfold cosh; sign). auto_derive; [easy|field; lra].
      - pose proof (sinh_le_cosh t (proj1 Ht)). apply Rmult_le_pos; [lra|unfold cosh; sign]. }
    rewrite cosh_0, ln_1 in G. rewrite <- (exp_ln (cosh c)) by (unfold cosh; sign). apply Sums.exp_le. lra. }
  assert (Tangent : forall t, exp y * (1 + (t - y)) <= exp t).
  { intros. replace t with (y + (t - y)) at 2 by ring. rewrite exp_plus. apply Rmult_le_compat_l; [sign|apply exp_ineq1_le]. }
  pose proof (Tangent c) as A. pose proof (Tangent (- c)) as B. times (c + y) A. times (c - y) B.
  apply Rle_trans with (cosh c + sinh c / c * y); [|lra]. replace (_ + _) with ((c * cosh c + sinh c * y) / c) by (field; lra).
  apply le_div; [easy|]. unfold cosh, sinh. lra.
Qed.

Lemma excess_upper x : 0 <= x -> (3 - x) * excess x <= 3 * x ^ 2 / 2.
Proof.
  intros H. unfold excess.
  grows_from_0 (fun t => 3 * t ^ 2 / 2 - (3 - t) * (exp t - 1 - t)) (fun t => t + 2 + (t - 2) * exp t) x; [|lra].
  intros s Hs. grows_from_0 (fun t => t + 2 + (t - 2) * exp t) (fun t => 1 + (t - 1) * exp t) s; [|lra].
  intros r Hr. grows_from_0 (fun t => 1 + (t - 1) * exp t) (fun t => t * exp t) r; [intros; sign|lra].
Qed.

Lemma ln_2_lower : 2 / 3 <= ln 2.
Proof.
  rewrite <- (ln_exp (2 / 3)). apply ln_le; [sign|]. pose proof (excess_upper (2 / 3)). unfold excess in *. lra.
Qed.

(* The exponential rate that turns a Chernoff bound into Bernstein's form. *)
Lemma bernstein_rate b v x : 0 < b -> 0 <= v -> 0 < x ->
  exists l, 0 < l /\ x + excess (l * b) / b ^ 2 * v <= l * (b * x / 3 + sqrt (2 * v * x)).
Proof.
  intros Hb [Hv| <-] Hx.
  - assert (Hs : 0 < sqrt (2 * v * x)) by sign. assert (E : sqrt (2 * v * x) ^ 2 = 2 * v * x) by (apply sqrt_sq; sign).
    set (s := sqrt (2 * v * x)) in *. clearbody s. replace v with (s ^ 2 / (2 * x)) by (rewrite E; field; lra).
    set (l := 6 * x / (3 * s + 2 * b * x)). assert (Hl : 0 < l) by (unfold l; sign). exists l. split; [easy|].
    pose proof (excess_upper (l * b) ltac:(sign)) as U.
    times (s * (3 * s + 2 * b * x) / (18 * x * b ^ 2)) U. set (e := excess _) in *. clearbody e.
    apply (Rplus_le_compat_l x) in U. eapply Rle_trans; [|eapply Rle_trans; [exact U|]]; right; unfold l; field; sign.
  - exists (3 / b). split; [sign|]. rewrite !Rmult_0_r, Rmult_0_l, sqrt_0. right. field. lra.
Qed.

(* The scalar core of Pinelis's inequality, for a = |z|, n = |z+y|, r = |y| and u the slope of the norm.
   It replaces the second derivative of the norm, which need not exist, by (7) alone. *)
Lemma cosh_step a n r u C : 0 <= a -> 1 <= C -> Rabs (n - a) <= r -> n ^ 2 <= a ^ 2 + 2 * a * u + C * r ^ 2 ->
  cosh n <= cosh a + sinh a * u + C * cosh a * excess r.
Proof.
  intros Ha HC Hr Hn. set (d := n - a) in *. replace n with (a + d) in * by (unfold d; ring). clearbody d.
  pose proof (sinh_le_cosh a Ha) as Hs. pose proof (Rabs_pos d) as Hd.
  assert (Hc : sinh a <= cosh a) by (pose proof (exp_pos (- a)); unfold sinh, cosh; lra).
  assert (Taylor : cosh (a + d) <= cosh a + sinh a * d + cosh a * excess (Rabs d)).
  { assert (A : excess d <= excess (Rabs d) /\ excess (- d) <= excess (Rabs d)).
    { pose proof (excess_cubic d _ (Rle_abs d)). pose proof (excess_cubic (- d) _ (Rle_abs (- d))).
      rewrite Rabs_Ropp, pow2_abs in *. lra. }
    destruct A as [A A']. times (exp a) A. times (exp (- a)) A'.
    unfold cosh, sinh. rewrite Ropp_plus_distr, !exp_plus. unfold excess in *. lra. }
  assert (Hdr : d ^ 2 <= r ^ 2) by (rewrite <- (pow2_abs d); apply pow_incr; lra).
  assert (Slack : 0 <= C * r ^ 2 - d ^ 2) by (pose proof (pow2_ge_0 r); nra).
  assert (Slope : sinh a * (d - u) <= cosh a * (C * r ^ 2 - d ^ 2) / 2).
  { assert (0 <= cosh a * (C * r ^ 2 - d ^ 2)) by sign. destruct (Rle_dec d u); [nra|].
    destruct Hs as [S0 S1]. times (d - u) S1. times (cosh a) Hn. lra. }
  apply excess_cubic in Hr as E. rewrite pow2_abs in E. times (cosh a) E.
  pose proof (excess_lower r ltac:(lra)) as E'. times ((C - 1) * cosh a) E'. lra.
Qed.
