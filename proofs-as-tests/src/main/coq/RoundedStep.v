(* The errors of the Euclidean step of Algorithm 1 in floating point, operation for operation, and Theorem 2 for it. *)
From Tailbound Require Export InexactSteps Sequences Roundoff.

Lemma entrywise_norm n (e x y : euclidean n) a b c : 0 <= a -> 0 <= b -> 0 <= c ->
  (forall i, Rabs (e i) <= a * Rabs (x i) + b * Rabs (y i) + c) -> ‖e‖ <= a * ‖x‖ + b * ‖y‖ + c * sqrt (INR n).
Proof.
  intros Ha Hb Hc Entries. assert (Grows : forall v v' : euclidean n, (forall i, Rabs (v i) <= Rabs (v' i)) -> ‖v‖ <= ‖v'‖).
  { intros v v' Le. apply pw_le, fsum_le; [lra|]. intros i. apply pw_le; [lra|apply Le]. }
  set (size (v : euclidean n) := (fun i => Rabs (v i)) : euclidean n). set (ones := (fun _ => 1) : euclidean n).
  assert (Same : forall v, ‖size v‖ <= ‖v‖) by (intros; apply Grows; intros; right; apply Rabs_Rabsolu).
  assert (Ones : ‖ones‖ = sqrt (INR n)).
  { rewrite <- (sqrt_pow2 (‖ones‖)), inner_self by sign. f_equal. clear. subst ones. cbn [inner euclidean]. unfold dot.
    induction n as [|n IH]; [easy|]. rewrite S_INR. cbn [fsum]. lra. }
  apply Rle_trans with (‖a ⊙ size x ⊕ b ⊙ size y ⊕ c ⊙ ones‖).
  - apply Grows. intros i. eapply Rle_trans; [apply Entries|]. eapply Rle_trans; [|apply Rle_abs]. cbn. unfold size, ones. lra.
  - eapply Rle_trans; [apply norm_add|]. rewrite norm_scale_pos, Ones by easy. apply Rplus_le_compat_r.
    eapply Rle_trans; [apply norm_add|]. rewrite !norm_scale_pos by easy. apply Rplus_le_compat; now apply Rmult_le_compat_l.
Qed.

Lemma nonzero_norm {V : Normed} (x : V) : x <> origin -> 0 < ‖x‖.
Proof. intros Other. destruct (norm_nonneg x); [easy|now destruct Other; apply norm_definite]. Qed.

Lemma entry_le_norm n (x : euclidean n) i : Rabs (x i) <= ‖x‖.
Proof.
  apply le_of_sq; [sign|]. rewrite pow2_abs, inner_self. replace (x i ^ 2) with (x i * x i) by ring.
  apply (fsum_term (fun i => x i * x i)). intros. nra.
Qed.

Section Step.
(* Entries are rounded by [store], and the two factors first by [work]. A computed norm has the relative error r. *)
Variables (n : nat) (store work : R -> R) (N r alpha eta tau : R).
Notation V := (euclidean n).

(* The factors must be normal numbers. Where they are not, the code takes a slower path. *)
Definition rounded_step : @step_rule (self_dual V) := fun (w m g w' m' : V) =>
  exists size size', near r size (‖g‖) /\ near r size' (‖m'‖) /\
  let weight := work (alpha * if Rle_dec size tau then 1 else work (tau / size)) in
  let factor := work (- eta / size') in
  N <= Rabs weight /\ (forall i, m' i = store (store (m i - store (store alpha * m i)) + store (store weight * g i))) /\
  (m' = origin /\ w' = w \/ m' <> origin /\ N <= Rabs factor /\ forall i, w' i = store (w i + store (store factor * m' i))).

Variable u : R.
Hypotheses (Hs : rounds u N store) (Hw : rounds u N work) (Hu : 0 <= u <= 0.001) (HN : 0 < N) (Hr : 0 <= r <= 0.01).
Hypothesis He : 0 < eta.

Lemma stored_factor e y x : 0 <= e <= 0.02 -> near e y x -> N <= Rabs (work y) -> near (e + 2.1 * u) (store (work y)) x.
Proof.
  intros Small Near Normal. pose proof (normal_before Hw Hu HN y 1 Rlt_0_1 ltac:(lra)) as Before. rewrite Rmin_right in Before by lra.
  apply (near_trans (e + 1.05 * u) (1.02 * u) _ _ (work y)); [|apply (rounds_normal Hs)|..]; try nra.
  apply (near_trans e (1.02 * u) _ _ y); [easy|apply (rounds_normal Hw)|..]; nra.
Qed.

Theorem rounded_step_lost (w m g w' m' : V) : (forall x y, x <= y -> store x <= store y) -> rounded_step w m g w' m' ->
  let reach := longest_move u N r eta in forall i, store (w i - reach) = w i -> store (w i + reach) = w i -> w' i = w i.
Proof.
  intros Monotone (size & size' & _ & Size' & _ & _ & [[_ ->]|(Pos%nonzero_norm & Normal & Move)]) reach i Down Up; [easy|].
  pose proof (stored_factor (1.02 * r) _ _ ltac:(lra) (near_quotient r (- eta) _ _ Hr Pos Size') Normal) as Factor.
  apply (near_scale _ (m' i)), (rounds_after Hs Hu HN) in Factor. rewrite !(Rmult_comm (m' i)) in Factor. rewrite Move.
  assert (Short : Rabs (- eta / ‖m'‖ * m' i) <= eta).
  { unfold Rdiv. rewrite !Rabs_mult, Rabs_Ropp, (Rabs_pos_eq eta), (Rabs_pos_eq (/ _)) by sign.
    pose proof (entry_le_norm n m' i) as Entry. times (eta * / ‖m'‖) Entry. apply (Rle_trans _ _ _ Entry). right. field. lra. }
  set (y := store (_ * m' i)) in *. set (x := _ * m' i) in Short, Factor. pose proof (Rabs_triang_inv y x). pose proof Short as Scaled.
  times (1.03 * r + 4 * u) Scaled. assert (0 <= r * Rabs x /\ 0 <= u * Rabs x /\ 0 <= r * eta /\ 0 <= u * eta /\ 0 <= u * N) by sign.
  assert (Reach : Rabs y <= reach) by (unfold reach, longest_move; lra). apply abs_le in Reach.
  apply Rle_antisym; [rewrite <- Up at 2|rewrite <- Down at 1]; apply Monotone; lra.
Qed.

Hypotheses (Ha : N <= alpha <= 1) (Ht : 0 < tau).

Lemma clip_share (g : V) : clip tau g = tau / Rmax (‖g‖) tau ⊙ g.
Proof. unfold clip, Rmax. destruct (Rle_dec _ _); [vector|easy]. Qed.

Lemma weight_error size x : 0 <= x -> near r size x ->
  let weight := work (alpha * if Rle_dec size tau then 1 else work (tau / size)) in
  N <= Rabs weight -> near (1.02 * r + 3.2 * u) (store weight) (alpha * (tau / Rmax x tau)).
Proof.
  intros Hx Near weight Normal. replace (_ + _) with (1.02 * r + 1.1 * u + 2.1 * u) by lra. apply stored_factor; [lra| |easy].
  pose proof (Rmax_r x tau). apply near_scale, (near_trans (1.02 * r) (1.02 * u) _ _ (tau / Rmax size tau)); [| |lra|nra].
  - apply near_quotient; [easy|lra|]. rewrite near_pos in * by lra. unfold Rmax. repeat destruct (Rle_dec _ _); nra.
  - unfold Rmax, weight in *. destruct (Rle_dec size tau); [replace (tau / tau) with 1 by (field; lra); apply near_pos; lra|].
    apply (rounds_normal Hw); auto. rewrite <- (Rmult_1_l N) in Normal. apply (normal_before Hw Hu HN _ _ Rlt_0_1) in Normal.
    rewrite Rmin_right, Rabs_mult, (Rabs_pos_eq alpha) in Normal by lra. pose proof (Rabs_pos (work (tau / size))).
    pose proof (normal_before Hw Hu HN (tau / size) 0.999 ltac:(lra) ltac:(nra)) as Before. rewrite Rmin_right in Before; lra.
Qed.

Lemma mix_error m y x : near (1.02 * r + 3.2 * u) y x ->
  Rabs (store (store (m - store (store alpha * m)) + store y) - ((1 - alpha) * m + x)) <= 3 * u * Rabs m + (2 * r + 6 * u) * Rabs x + 5 * u * N.
Proof.
  intros Fresh%(rounds_after Hs Hu HN).
  pose proof (near_scale _ m _ _ (rounds_normal Hs Hu HN alpha ltac:(rewrite Rabs_pos_eq; lra))) as Old. rewrite !(Rmult_comm m) in Old.
  apply (rounds_after Hs Hu HN) in Old. set (a := store (_ * m)) in *. rewrite <- Rabs_Ropp in Old.
  replace (- _) with (m - a - (1 - alpha) * m) in Old by ring. apply (rounds_after Hs Hu HN) in Old.
  pose proof (Rle_trans _ _ _ (Rabs_triang _ _) (Rplus_le_compat _ _ _ _ Old Fresh)) as Both.
  replace (_ - _ + (_ - x)) with (store (m - a) + store y - ((1 - alpha) * m + x)) in Both by ring. apply (rounds_after Hs Hu HN) in Both.
  pose proof (Rabs_triang ((1 - alpha) * m) x) as Size. times u Size.
  rewrite !Rabs_mult, (Rabs_pos_eq alpha), (Rabs_pos_eq (1 - alpha)) in * by lra.
  assert (0 <= u * alpha * Rabs m /\ 0 <= u * (1 - alpha) * Rabs m /\ 0 <= u * Rabs x /\ 0 <= r * Rabs x /\ 0 <= u * N) by sign. lra.
Qed.

Lemma move_error w y x : near (1.02 * r + 2.1 * u) y x ->
  Rabs (store (w + store y) - (w + x)) <= u * Rabs w + (2 * r + 5 * u) * Rabs x + 3 * u * N.
Proof.
  intros Move%(rounds_after Hs Hu HN). replace (store y - x) with (w + store y - (w + x)) in Move by ring.
  apply (rounds_after Hs Hu HN) in Move. pose proof (Rabs_triang w x) as Size. times u Size.
  assert (0 <= u * Rabs x /\ 0 <= r * Rabs x /\ 0 <= u * N) by sign. lra.
Qed.

Theorem rounded_step_errors (w m g w' m' : V) : rounded_step w m g w' m' ->
  @inexact_step (self_dual V) alpha eta tau (3 * u * ‖m‖ + (2 * r + 6 * u) * alpha * tau + 5 * u * N * sqrt (INR n))
    (u * ‖w‖ + (2 * r + 5 * u) * eta + 3 * u * N * sqrt (INR n)) w m g w' m'.
Proof.
  intros (size & size' & Size & Size' & Normal & Mix & Move). split; cbn [self_dual primal dual direction].
  - eapply Rle_trans; [apply (entrywise_norm n _ m (alpha ⊙ clip tau g) (3 * u) (2 * r + 6 * u) (5 * u * N)); [sign..|]|].
    + intros i. pose proof (near_scale _ (g i) _ _ (weight_error size _ (norm_nonneg g) Size Normal)) as Fresh.
      rewrite !(Rmult_comm (g i)), Rmult_assoc in Fresh. apply (mix_error (m i)) in Fresh. rewrite <- Mix in Fresh.
      rewrite clip_share. eapply Rle_trans; [|exact Fresh]. right. f_equal. cbn. ring.
    + rewrite norm_scale_pos by lra. pose proof (proj1 (clip_le tau g Ht)) as Short. times ((2 * r + 6 * u) * alpha) Short. lra.
  - destruct Move as [[-> ->]|(Pos%nonzero_norm & Normal' & Move)].
    { eapply Rle_trans; [apply norm_exact; unfold normalise; vector|sign]. }
    pose proof (stored_factor (1.02 * r) _ _ ltac:(lra) (near_quotient r (- eta) _ _ Hr Pos Size') Normal') as Factor.
    eapply Rle_trans; [apply (entrywise_norm n _ w (- eta / ‖m'‖ ⊙ m') u (2 * r + 5 * u) (3 * u * N)); [sign..|]|].
    + intros i. apply (near_scale _ (m' i)) in Factor. rewrite !(Rmult_comm (m' i)) in Factor. apply (move_error (w i)) in Factor.
      rewrite <- Move in Factor. eapply Rle_trans; [|exact Factor]. right. f_equal. cbn. lra.
    + rewrite norm_scale. unfold Rdiv. rewrite Rabs_mult, Rabs_Ropp, !Rabs_pos_eq by sign. right. field. lra.
Qed.

Context {Z : Type}.
Variables (oracle : V -> Z -> V) (w m : list Z -> V) (T : nat).
Hypotheses (Slow : 3 * u < alpha) (Brief : u * INR T < 1).

Let eps_m := momentum_roundoff (INR n) u N r alpha tau.
Let eps_w := iterate_roundoff (INR n) u N r (INR T) eta (‖w []‖).

Lemma roundoffs_nonneg : 0 <= eps_m /\ 0 <= eps_w.
Proof.
  assert (0 < (alpha - 3 * u) / alpha) by sign. unfold eps_m, eps_w, momentum_roundoff, iterate_roundoff.
  replace (1 - 3 * u / alpha) with ((alpha - 3 * u) / alpha) by (field; lra). sign.
Qed.

(* The errors grow with the momentum and the iterate, which grow with the errors. The two formulas are the fixed points. *)
Theorem rounded_is_inexact h : (length h <= T)%nat -> @obeys (self_dual V) Z rounded_step oracle w m h ->
  @obeys (self_dual V) Z (inexact_step alpha eta tau eps_m eps_w) oracle w m h.
Proof.
  intros Hh Run. destruct roundoffs_nonneg as [Pm Pw].
  assert (Fm : 3 * u * (tau + eps_m / alpha) + (2 * r + 6 * u) * alpha * tau + 5 * u * N * sqrt (INR n) = eps_m)
    by (unfold eps_m, momentum_roundoff; field; lra).
  assert (Fw : u * (‖w []‖ + INR T * (eta + eps_w)) + (2 * r + 5 * u) * eta + 3 * u * N * sqrt (INR n) = eps_w)
    by (unfold eps_w, iterate_roundoff; field; lra).
  apply (@proj2 (‖m h‖ <= tau + eps_m / alpha /\ ‖w h‖ <= ‖w []‖ + INR (length h) * (eta + eps_w))). clearbody eps_m eps_w.
  induction h as [|z h IH]; cbn [length obeys] in *.
  { repeat split; [rewrite Run, norm_origin; sign|simpl INR; lra|easy]. }
  destruct (IH ltac:(lia) (proj1 Run)) as [[Sm Sw] Before]. destruct (rounded_step_errors _ _ _ _ _ (proj2 Run)) as [Em Ew].
  pose proof (le_INR (length h) T ltac:(lia)) as Early. times (u * (eta + eps_w)) Early.
  pose proof Sm as Sm'. times u Sm'. pose proof Sw as Sw'. times u Sw'.
  apply (fun E => Rle_trans _ _ eps_m E) in Em; [|lra]. apply (fun E => Rle_trans _ _ eps_w E) in Ew; [|lra].
  repeat split; auto.
  - eapply Rle_trans; [eapply Rle_trans; [apply norm_near|apply Rplus_le_compat; [apply norm_add|exact Em]]|].
    rewrite !norm_scale_pos by lra. times (1 - alpha) Sm. pose proof (proj1 (clip_le tau (oracle (w h) z) Ht)) as Short. times alpha Short.
    assert (alpha * (eps_m / alpha) = eps_m) by (field; lra). cbn [self_dual dual] in *. lra.
  - apply inexact_length in Ew; [|lra]. pose proof (norm_near (w (z :: h)) (w h)). rewrite S_INR. cbn [self_dual primal] in *. lra.
Qed.
End Step.

Theorem theorem_2_rounded n {Z} (P : tree Z) F grad oracle (w m : list Z -> euclidean n) G p L rho gap delta alpha eta T store work u N r K :
  @setting (self_dual (euclidean n)) Z P F grad oracle (w []) G p L rho gap 1 T delta Nsgd ->
  rounds u N store -> rounds u N work -> 0 < N <= u -> u <= 0.001 -> 0 <= r <= 0.01 -> 3 * u < alpha <= 1 -> 0 < eta -> u * INR T < 1 ->
  K = k_sharp (INR T) delta p alpha 1 \/ K = k_log_free (INR T) delta p alpha 1 ->
  iterate_roundoff (INR n) u N r (INR T) eta (‖w []‖) < eta ->
  likely P T delta (fun h => obeys (rounded_step n store work N r alpha eta (clip_level G alpha p)) oracle w m h ->
    sum (fun t => ‖grad (w (past (t - 1) h))‖) T / INR T <= theorem2_rounded_bound (INR T) p alpha eta G L gap K (INR n) u N r (‖w []‖)).
Proof.
  intros HS Hs Hw HN Hu Hr Ha He Brief HK Moves. pose proof HS as [_ _ [_ _ HG _] _ _ _]. set (tau := clip_level G alpha p).
  set (eps_m := momentum_roundoff (INR n) u N r alpha tau). set (eps_w := iterate_roundoff _ _ _ _ _ _ _) in Moves.
  assert (Ht : 0 < tau) by (unfold tau, clip_level; sign). assert (0 <= eps_w) by (unfold eps_w, iterate_roundoff; sign).
  apply (likely_imp _ _ _ _ _ (theorem_2_inexact P F grad oracle w m G p L rho gap 1 delta alpha eta eps_m eps_w T HS ltac:(lra) ltac:(lra) K HK)).
  intros h Hh Bound Run. apply Bound, (rounded_is_inexact n store work); auto; (lra || lia).
Qed.
